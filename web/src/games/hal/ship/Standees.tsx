import { classes, Touch } from "@kit";
import { useRef } from "preact/hooks";
import { Astronaut, Monolith } from "../art/Astronaut";
import { usePerson } from "../people";
import { type CrewMember, useHal, type View } from "../table";
import { nearestTurn, type Ring } from "./geometry";

export function standingOf(view: View, ring: Ring, member: CrewMember) {
  const crowd = view.crew.filter((other) => other.at === member.at);
  return { ...ring.standing(member.at, crowd.indexOf(member), crowd.length), crowd: crowd.length };
}

export function Standee({ member, ring }: { member: CrewMember; ring: Ring }) {
  const { view, seat } = useHal();
  const { angle, radius, crowd } = standingOf(view, ring, member);
  // Turning about the eye, not sliding, is what makes a standee walk round the ring.
  const turn = useRef(angle);
  turn.current = nearestTurn(angle, turn.current);
  const scale = crowd > 3 ? 0.9 : 1.05;
  const transform = `rotate(${turn.current}deg) translateY(${-radius}px) rotate(${-turn.current}deg) scale(${scale})`;
  return (
    <g class="hal-walker" style={{ transform }}>
      <Touch
        as="g"
        class={classes("hal-standee", view.step.subject === member.seat && "subject")}
        {...usePerson(member)}
      >
        <rect class="hal-halo" x="-28" y="-34" width="56" height="68" rx="10" />
        <Astronaut character={member.character} />
        {member.seat === seat && (
          <g class="hal-you" transform="translate(0 -37)">
            <rect x="-20" y="-10" width="40" height="19" rx="9.5" />
            <text>you</text>
          </g>
        )}
        {member.seat === view.monolith && !view.result && (
          <g transform="translate(21 12) scale(0.85)">
            <Monolith />
          </g>
        )}
      </Touch>
    </g>
  );
}
