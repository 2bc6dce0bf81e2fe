import { classes, Touch, useAimedAction } from "@kit";
import { useHolding } from "../holding";
import { type Detail, isCrew, tipOf, useHal } from "../table";
import { INNER, OUTER, POD_ANGLE, polar, type Ring } from "./geometry";

const STATES = { open: "open", closed: "closed", opened: "open for good" };

/** A bulkhead whose two leaves slide together when HAL closes it. */
export function Door({ door, ring }: { door: string; ring: Ring }) {
  const table = useHal();
  const { heldCard } = useHolding();
  const aimed = useAimedAction<Detail>()?.detail;
  const about = table.components.doors[door];
  const state = table.view.doors[door];
  if (!about || !state) return null;
  const [one, other] = about.between;
  const isHatch = !ring.loop.includes(one) || !ring.loop.includes(other);
  const angle = isHatch ? POD_ANGLE : ring.wallAngle(one, other);
  const reach = isHatch ? 46 : (OUTER - INNER) / 2;
  const centre = polar(angle, isHatch ? OUTER + 11 : (OUTER + INNER) / 2);
  const name = `${about.name}: ${STATES[state]}`;
  return (
    <Touch
      as="g"
      class={classes("hal-door", state, heldCard === "open" && "beckons", aimed?.door === door && "aimed")}
      transform={`translate(${centre})`}
      label={name}
      action={isCrew(table) && state === "closed" && !table.result ? `open ${door}` : undefined}
      tip={tipOf(about, name)}
      data-anchor={`door-${door}`}
    >
      {[0, 180].map((side) => (
        <g key={side} transform={`rotate(${angle + side + (isHatch ? 90 : 0)}) translate(0 ${-reach})`}>
          <rect class="hal-leaf" x="-6" width="12" height={reach} />
        </g>
      ))}
      <circle r={state === "closed" ? 32 : 20} fill="transparent" />
      <circle class="hal-halo" r="27" />
      <circle class="hal-hub" r={state === "closed" ? 20 : 14} />
      <text>{isHatch ? "P" : door}</text>
    </Touch>
  );
}
