import { classes, Touch, type TouchProps, useAimedAction } from "@kit";
import { Glyph, glyphOf } from "../art/Glyph";
import { type Detail, type HalTable, isCrew, memberAt, tipOf, useHal } from "../table";
import { ArcText } from "./ArcText";
import { Gauge } from "./Gauge";
import { INNER, NAME_RADIUS, OUTER, POD_CENTRE, POD_RADIUS, polar, type Ring, STANDEE_RADIUS, slice } from "./geometry";

function useSpace(space: string): TouchProps {
  const table = useHal();
  const { components, view } = table;
  const about = components.spaces[space];
  const aimed = useAimedAction<Detail>()?.detail;
  const present = view.crew.filter((member) => member.at === space).map((member) => member.name);
  return {
    as: "g",
    label: [about?.name, ...present].join(", "),
    action: isCrew(table) && !view.result ? `move ${space}` : undefined,
    tip: tipOf(about),
    class: classes(
      "hal-space",
      present.length > 0 && "occupied",
      view.systems[about?.system ?? ""]?.terminated && "terminated",
      aimed?.path?.includes(space) && "on-route",
    ),
  };
}

/** The line under a space's name: how its system stands, and what a visit gives. */
function caption({ components, view, seat }: HalTable, space: string): string {
  const system = view.systems[components.spaces[space]?.system ?? ""];
  if (system?.terminated) return "terminated";
  if (space === "core") return "disconnect here";
  // A crew member sees their own draw, and anyone else the draw without a character's extra.
  const draws = memberAt(view, seat)?.draws[space] ?? Math.min(...view.crew.map((member) => member.draws[space] ?? 0));
  const parts = [system && `${system.malfunctions} of ${system.threshold}`, draws > 0 && `draw ${draws}`];
  return parts.filter(Boolean).join(" · ");
}

/** One room of the ring. */
export function Room({ space, ring }: { space: string; ring: Ring }) {
  const table = useHal();
  const about = table.components.spaces[space];
  const angle = ring.angleOf(space);
  const half = ring.step / 2;
  const [x, y] = polar(angle, STANDEE_RADIUS);
  return (
    <>
      <Touch {...useSpace(space)}>
        <path class="hal-floor" d={slice(angle - half, angle + half, INNER, OUTER, 5)} />
        <path class="hal-rim" d={slice(angle - half, angle + half, OUTER - 5, OUTER, 5)} />
        <ArcText class="hal-space-name" angle={angle} radius={NAME_RADIUS}>
          {about?.name ?? space}
        </ArcText>
        <Glyph class="hal-emblem" name={glyphOf(space)} x={x} y={y} size={50} />
        <ArcText class="hal-space-caption" angle={angle} radius={about?.system ? 186 : 172}>
          {caption(table, space)}
        </ArcText>
      </Touch>
      {about?.system && (
        <Gauge
          system={about.system}
          from={angle - half + 5}
          to={angle + half - 5}
          inner={INNER + 8}
          outer={INNER + 26}
        />
      )}
    </>
  );
}

/** The pod, outside the ring, with life support's malfunctions around it. */
export function Pod() {
  const { components, view } = useHal();
  const system = components.spaces.pod?.system ?? "";
  const life = view.systems[system];
  return (
    <g transform={`translate(${POD_CENTRE})`}>
      <Touch {...useSpace("pod")}>
        <circle class="hal-floor of-pod" r={POD_RADIUS} />
        <ArcText class="hal-space-name" angle={0} radius={POD_RADIUS - 17}>
          {components.spaces.pod?.name ?? "Pod"}
        </ArcText>
        <Glyph class="hal-emblem" name="life" size={42} />
        <ArcText class="hal-space-caption" angle={180} radius={POD_RADIUS - 14}>
          {`life ${life?.malfunctions} of ${life?.threshold}`}
        </ArcText>
      </Touch>
      <Gauge system={system} from={112} to={338} inner={POD_RADIUS + 7} outer={POD_RADIUS + 23} encloses />
    </g>
  );
}
