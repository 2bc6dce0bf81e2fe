import { classes, Touch, type TouchProps, useAimedAction } from "@kit";
import { Glyph, glyphOf } from "../art/Glyph";
import { choosing, type Detail, type HalTable, isCrew, memberAt, type SystemView, tipOf, useHal } from "../table";
import { ArcText } from "./ArcText";
import { Gauge } from "./Gauge";
import {
  INNER,
  isLow,
  NAME_RADIUS,
  OUTER,
  POD_CENTRE,
  POD_RADIUS,
  polar,
  type Ring,
  STANDEE_RADIUS,
  slice,
} from "./geometry";
import { lettering } from "./lettering";

/** A sentence for a viewer whose abilities change what is drawn on a space. */
function ownDraw({ components, view, seat }: HalTable, space: string): string {
  const [own, usual] = [memberAt(view, seat)?.draws[space], components.spaces[space]?.draw ?? 0];
  if (own === undefined || own === usual || (own < usual && view.systems.comms?.terminated)) return "";
  return `An ability makes your own draw here ${own}.`;
}

const standing = ({ malfunctions, threshold }: SystemView) =>
  malfunctions > threshold ? `${malfunctions}, over ${threshold}` : `${malfunctions} of ${threshold}`;

function useSpace(space: string): TouchProps {
  const table = useHal();
  const { components, view } = table;
  const about = components.spaces[space];
  const aimed = useAimedAction<Detail>()?.detail;
  const present = view.crew.filter((member) => member.at === space).map((member) => member.name);
  return {
    as: "g",
    label: [about?.name, ...present].join(", "),
    action: choosing(table, "space", space) ?? (isCrew(table) && !table.result ? `move ${space}` : undefined),
    tip: about && tipOf({ ...about, text: `${about.text} ${ownDraw(table, space)}`.trim() }),
    class: classes(
      "hal-space",
      present.length > 0 && "occupied",
      view.systems[about?.system ?? ""]?.terminated && "terminated",
      aimed?.path?.includes(space) && "on-route",
    ),
  };
}

/** In the drawing's units: what a letter of a caption takes, and the walls on both sides of a room's words. */
const LETTER = 8.6;
const WALLS = 22;

/** The line under a space's name: how its system stands and what a visit gives, or as much of that as fits. */
function caption({ components, view, seat }: HalTable, space: string, width: number): string {
  const about = components.spaces[space];
  const system = view.systems[about?.system ?? ""];
  // A crew member sees their own draw, and anyone else the draw without a character's extra.
  const draws = memberAt(view, seat)?.draws[space] ?? Math.min(...view.crew.map((member) => member.draws[space] ?? 0));
  const draw = draws > 0 ? `draw ${draws}` : "";
  const both = (first: string) => [draw ? `${first} · ${draw}` : first, draw || first];
  const choices = system?.terminated
    ? ["terminated", "lost"]
    : system
      ? both(standing(system))
      : about?.kind === "core"
        ? [...(draw ? [] : ["disconnect here"]), ...both("disconnect")]
        : [draw];
  return choices.find((words) => words.length * LETTER <= width) ?? "";
}

/** One room of the ring. */
export function Room({ space, ring }: { space: string; ring: Ring }) {
  const table = useHal();
  const about = table.components.spaces[space];
  const angle = ring.angleOf(space);
  const half = ring.step / 2;
  const { lines, size } = lettering(about?.name ?? space, ring.widthAt(NAME_RADIUS) - WALLS);
  const [x, y] = polar(angle, STANDEE_RADIUS - (lines.length - 1) * 10);
  const captionAt = about?.system ? 186 : 172;
  const margin = Math.min(5, ring.step / 8);
  return (
    <>
      <Touch {...useSpace(space)}>
        <path class="hal-floor" d={slice(angle - half, angle + half, INNER, OUTER, 5)} />
        <path class="hal-rim" d={slice(angle - half, angle + half, OUTER - 5, OUTER, 5)} />
        {(isLow(angle) ? lines.toReversed() : lines).map((line, row) => (
          <ArcText
            key={row}
            class="hal-space-name"
            angle={angle}
            radius={NAME_RADIUS + (lines.length > 1 ? 4 - row * 18 : 0)}
            size={size}
          >
            {line}
          </ArcText>
        ))}
        {about?.kind !== "plain" && (
          <Glyph
            class="hal-emblem"
            name={glyphOf(about?.system ?? about?.kind ?? "")}
            x={x}
            y={y}
            size={Math.min(50, ring.widthAt(STANDEE_RADIUS) * 0.4)}
          />
        )}
        <ArcText class="hal-space-caption" angle={angle} radius={captionAt}>
          {caption(table, space, ring.widthAt(captionAt) - WALLS / 2)}
        </ArcText>
      </Touch>
      {about?.system && (
        <Gauge
          system={about.system}
          from={angle - half + margin}
          to={angle + half - margin}
          inner={INNER + 8}
          outer={INNER + 26}
        />
      )}
    </>
  );
}

/** The pod, outside the ring, with life support's malfunctions around it. */
export function Pod() {
  const { components, view, seat } = useHal();
  const system = components.spaces.pod?.system ?? "";
  const name = components.spaces.pod?.name ?? "Pod";
  const draws = memberAt(view, seat)?.draws.pod ?? 0;
  const life = view.systems[system];
  return (
    <g transform={`translate(${POD_CENTRE})`}>
      <Touch {...useSpace("pod")}>
        <circle class="hal-floor of-pod" r={POD_RADIUS} />
        <ArcText
          class="hal-space-name"
          angle={0}
          radius={POD_RADIUS - 17}
          size={name.length > 8 ? 200 / name.length : undefined}
        >
          {name}
        </ArcText>
        <Glyph class="hal-emblem" name="life" size={42} />
        <ArcText class="hal-space-caption" angle={180} radius={POD_RADIUS - 14}>
          {`${draws ? "" : "life "}${life?.malfunctions} of ${life?.threshold}${draws ? ` · draw ${draws}` : ""}`}
        </ArcText>
      </Touch>
      <Gauge system={system} from={112} to={338} inner={POD_RADIUS + 7} outer={POD_RADIUS + 23} encloses />
    </g>
  );
}
