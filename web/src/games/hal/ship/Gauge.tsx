import { classes, Touch, useAimedAction } from "@kit";
import { Glyph } from "../art/Glyph";
import { useHolding } from "../holding";
import { actionsWhere, counted, type Detail, tipOf, useHal, usesCard } from "../table";
import { polar, slice } from "./geometry";

interface GaugeProps {
  system: string;
  from: number;
  to: number;
  inner: number;
  outer: number;
  /** It curls round its space, so a touch inside it counts too while it can be repaired. */
  encloses?: boolean;
}

/** A system's stack of malfunctions: a slot for each that it takes to terminate it. Touching it starts a repair. */
export function Gauge({ system, from, to, inner, outer, encloses }: GaugeProps) {
  const table = useHal();
  const { view, components, seat } = table;
  const { heldCard } = useHolding();
  const aimed = useAimedAction<Detail>()?.detail;
  const about = components.systems[system];
  const state = view.systems[system];
  if (!about || !state) return null;
  const { malfunctions, threshold, terminated } = state;
  const slots = Math.max(threshold, malfunctions);
  const width = (to - from) / slots;
  const isHere = view.crew.some((member) => member.seat === seat && member.at === about.space);
  const [work] = actionsWhere(
    table,
    (detail) => ["repair", "choose"].includes(detail.verb) && detail.system === system,
  );
  const repair = work?.detail;
  const isThreatened = aimed?.verb === "play" && aimed.system === system;
  const standing = `${counted(malfunctions, "malfunction")}, ${terminated ? "terminated" : `terminated at ${threshold}`}`;
  const [x, y] = polar((from + to) / 2, (inner + outer) / 2);
  return (
    <Touch
      as="g"
      class={classes("hal-gauge", repair && heldCard !== null && usesCard(repair, heldCard) && "beckons")}
      label={`${about.name}: ${standing}`}
      action={work?.name ?? (isHere ? "repair" : undefined)}
      tip={tipOf(about, `${about.name}: ${counted(malfunctions, "malfunction")}`)}
      data-anchor={`system-${system}`}
    >
      {repair && encloses && <circle r={inner} fill="transparent" />}
      <path class="hal-halo" d={slice(from - 2, to + 2, inner - 6, outer + 6)} />
      {Array.from({ length: slots }, (_, slot) => (
        <path
          key={slot}
          class={classes("hal-slot", slot < malfunctions && "filled", isThreatened && slot === malfunctions && "next")}
          d={slice(from + slot * width, from + (slot + 1) * width, inner, outer, Math.min(2, width / 4))}
        />
      ))}
      {repair?.verb === "repair" && (
        <g class="hal-badge" transform={`translate(${x} ${y})`}>
          <circle r="19" />
          <Glyph name="wrench" size={24} weight={2} />
        </g>
      )}
    </Touch>
  );
}
