import { classes, Touch, useAimedAction } from "@kit";
import { useHolding } from "../holding";
import { choosing, type Detail, isCrew, tipOf, useHal } from "../table";
import { INNER, OUTER, POD_ANGLE, polar, type Ring } from "./geometry";
import type { Shortcut } from "./shortcuts";

const STATES = { open: "open", closed: "closed", opened: "open for good" };

/** A door's middle, the direction of its leaves, and how far each reaches. */
function frameOf([one = "", other = ""]: string[], ring: Ring, shortcut?: Shortcut) {
  if (shortcut) return { centre: polar(shortcut.doorAt, shortcut.radius), turn: shortcut.doorAt, reach: 0 };
  if (!ring.loop.includes(one) || !ring.loop.includes(other))
    return { centre: polar(POD_ANGLE, OUTER + 11), turn: POD_ANGLE + 90, reach: 46 };
  const turn = ring.wallAngle(one, other);
  return { centre: polar(turn, (OUTER + INNER) / 2), turn, reach: (OUTER - INNER) / 2 };
}

/** Wherever two rooms lie side by side with no way between them. */
export function Walls({ ring }: { ring: Ring }) {
  const { links } = useHal().components;
  const walls = ring.loop
    .map((one, place) => [one, ring.loop.at(place - 1) ?? one] as const)
    .filter((pair) => !links.some(({ between }) => pair.every((space) => between.includes(space))));
  return (
    <>
      {walls.map((pair) => {
        const angle = ring.wallAngle(...pair);
        return <path key={pair[0]} class="hal-wall" d={`M${polar(angle, INNER)}L${polar(angle, OUTER)}`} />;
      })}
    </>
  );
}

/** A bulkhead whose two leaves slide together when HAL closes it. */
export function Door({ door, ring, shortcut }: { door: string; ring: Ring; shortcut?: Shortcut }) {
  const table = useHal();
  const { heldCard } = useHolding();
  const aimed = useAimedAction<Detail>()?.detail;
  const about = table.components.doors[door];
  const state = table.view.doors[door];
  if (!about || !state) return null;
  const { centre, turn, reach } = frameOf(about.between, ring, shortcut);
  const name = `${about.name}: ${STATES[state]}`;
  const opening = isCrew(table) && state === "closed" && !table.result ? `open ${door}` : undefined;
  return (
    <Touch
      as="g"
      class={classes("hal-door", state, heldCard === "open" && "beckons", aimed?.door === door && "aimed")}
      transform={`translate(${centre})`}
      label={name}
      action={choosing(table, "door", door) ?? opening}
      tip={tipOf(about, name)}
      data-anchor={`door-${door}`}
    >
      {[0, 180].map((side) => (
        <g key={side} transform={`rotate(${turn + side}) translate(0 ${-reach})`}>
          <rect class="hal-leaf" x="-6" width="12" height={reach} />
        </g>
      ))}
      <circle r={state === "closed" ? 32 : 20} fill="transparent" />
      <circle class="hal-halo" r="27" />
      <circle class="hal-hub" r={state === "closed" ? 20 : 14} />
      <text>{door === "pod" ? "P" : door}</text>
    </Touch>
  );
}
