import { classes, type GameEvent, Touch, type TouchProps } from "@kit";
import { Glyph } from "../art/Glyph";
import { Lens } from "../art/Lens";
import { useHolding } from "../holding";
import { actionsWhere, type HalTable, isCrew, logicNumber, memberAt, namesOf, useHal } from "../table";
import { ArcText } from "./ArcText";
import { polar, type Ring, slice } from "./geometry";
import { standingOf } from "./Standees";

const BLOCKS = 30;

/** An arc of small modules. */
function circuitOf(from: number, to: number, blocks: number): string {
  const width = (to - from) / blocks;
  return Array.from({ length: blocks }, (_, block) =>
    slice(from + block * width, from + (block + 1) * width, 99, 108, 1.8),
  ).join("");
}

function mood({ view, result }: HalTable, heard?: GameEvent): string {
  if (view.result) return view.result.winners.includes(0) ? "HAL has the ship" : "HAL is disconnected";
  if (result) return "The game is over";
  if (view.silenced) return "HAL reads lips: no talk";
  if (heard) return `HAL hears ${memberAt(view, heard.seat)?.name}`;
  return view.step.seats.includes(0) ? "HAL is thinking" : "HAL is listening";
}

/** A touch disconnects if there is one run to do it with, offers the choice if there are more, or says why not. */
function useDisconnecting(): Partial<TouchProps> {
  const table = useHal();
  const { held, toggle } = useHolding();
  if (!isCrew(table) || table.result) return {};
  const runs = namesOf(actionsWhere(table, (detail) => detail.verb === "disconnect"));
  if (runs.length > 1) {
    return { leadsTo: runs, selected: held !== null && "eye" in held, onTouch: () => toggle({ eye: true }) };
  }
  const lowest = memberAt(table.view, table.seat)?.hand?.map(logicNumber).find(Boolean) ?? 1;
  return { action: runs[0] ?? `disconnect ${Math.min(lowest, 10)}` };
}

/** HAL at the hub. It watches whoever speaks or plays, and dims as the arcs around it are pulled. */
export function Eye({ ring, scale, heard }: { ring: Ring; scale: number; heard?: GameEvent }) {
  const table = useHal();
  const { view, components } = table;
  const goal = components.limits.disconnects_to_win;
  const watched = memberAt(view, heard?.seat ?? view.step.subject ?? view.step.seats[0]);
  const gaze = watched ? polar(standingOf(view, ring, watched).angle, heard ? 24 : 13) : undefined;
  const progress = `${view.disconnects} of ${goal} disconnects`;
  const width = 360 / goal;
  const blocks = Math.round(BLOCKS / goal);
  return (
    <Touch
      as="g"
      class={classes(
        "hal-eye",
        !table.result && view.step.seats.includes(0) && "thinking",
        view.silenced && "reading",
        scale < 0.65 && "small",
      )}
      label={`HAL's eye: ${progress}. ${mood(table, heard)}`}
      tip={{
        title: `HAL: ${progress}`,
        text: `In the core, trash three consecutive logic cards to pull one of HAL's circuits. The crew win when all ${goal} are out. HAL hears all that the crew say.`,
        rule: "6.9",
      }}
      transform={`scale(${scale})`}
      style={{ "--shrunk": scale }}
      data-anchor="eye"
      {...useDisconnecting()}
    >
      <circle class="hal-halo" r="141" />
      {Array.from({ length: goal }, (_, circuit) => (
        <path
          key={circuit}
          class={classes("hal-circuit", circuit < view.disconnects && "pulled")}
          d={circuitOf(circuit * width + 5, (circuit + 1) * width - 5, blocks)}
        />
      ))}
      <g transform="scale(0.9)">
        <Lens gaze={gaze} power={view.disconnects >= goal ? 0.04 : 1 - (0.45 * view.disconnects) / goal} />
      </g>
      {view.silenced && <Glyph class="hal-lips" name="lips" size={104} weight={2} />}
      {heard && [0, 1, 2].map((wave) => <circle key={`${heard.n}/${wave}`} class={`hal-wave w${wave}`} r="90" />)}
      <ArcText class={classes("hal-eye-words", (heard || view.silenced) && "alert")} angle={0} radius={126}>
        {mood(table, heard)}
      </ArcText>
      <ArcText class="hal-eye-words progress" angle={180} radius={126}>
        {progress}
      </ArcText>
    </Touch>
  );
}
