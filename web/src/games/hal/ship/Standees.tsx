import { classes, Touch } from "@kit";
import { useRef } from "preact/hooks";
import { Astronaut, lookOf, Monolith } from "../art/Astronaut";
import { useHolding } from "../holding";
import { usePerson } from "../people";
import { type CrewView, choosing, useHal, type View } from "../table";
import { nearestTurn, type Ring } from "./geometry";

export function standingOf(view: View, ring: Ring, member: CrewView) {
  const crowd = view.crew.filter((other) => other.at === member.at);
  return ring.standing(member.at, crowd.indexOf(member), crowd.length);
}

export function Standee({ member, ring }: { member: CrewView; ring: Ring }) {
  const table = useHal();
  const { view, seat, legal, components } = table;
  const { heldCard } = useHolding();
  const { angle, radius, scale } = standingOf(view, ring, member);
  // Turning about the eye, not sliding, is what makes a standee walk round the ring.
  const turn = useRef(angle);
  turn.current = nearestTurn(angle, turn.current);
  // A standee must not get in the way of a touch meant for the space under it.
  const isInTheWay =
    legal(`move ${member.at}`) ||
    choosing(table, "space", member.at) ||
    (member.at === "pod" && member.seat === seat && legal("repair"));
  const transform = `rotate(${turn.current}deg) translateY(${-radius}px) rotate(${-turn.current}deg) scale(${scale})`;
  return (
    <g class={classes("hal-walker", isInTheWay && !heldCard && "passable")} style={{ transform }}>
      <Touch
        as="g"
        class={classes("hal-standee", view.step.subject === member.seat && !table.result && "subject")}
        {...usePerson(member)}
      >
        <rect class="hal-halo" x="-28" y="-34" width="56" height="68" rx="10" />
        {member.seat === seat && <circle r="46" fill="url(#hal-aura)" pointer-events="none" />}
        <Astronaut {...lookOf(components.characters, member.character)} isViewer={member.seat === seat} />
        {member.seat === view.monolith && !table.result && (
          <g transform="translate(25 -13) scale(0.75)">
            <Monolith />
          </g>
        )}
      </Touch>
    </g>
  );
}
