import { classes, type Tip, Touch } from "@kit";
import type { ComponentChildren } from "preact";
import { Glyph } from "../art/Glyph";
import { useSpotlight } from "../playback";
import { type BoticsTable, firstLegal, ownBot, shutLocks, tipOf, useBotics } from "../table";
import { moved, type Point } from "./geometry";

interface SpaceProps {
  id: string;
  at: Point;
  /** Where the cost of moving here is pinned, from the middle. */
  corner: Point;
  /** What a screen reader hears after its name. */
  says?: string;
  tip?: Tip;
  /** What touching it does other than move there, when that is legal. */
  work?: string[];
  class?: string;
  children: ComponentChildren;
}

/** What touching a space does. During a Move it is always the move, so that a touch can say why not. */
function actionAt(table: BoticsTable, id: string, work: string[]): string | undefined {
  const legal = firstLegal(table, `move ${id}`, `force ${id}`, `pick place ${id}`, ...work);
  return legal ?? (table.decision?.kind === "move" && ownBot(table)?.at !== id ? `move ${id}` : undefined);
}

/** A space of the planet or the console. It lights up, with its cost, when a move can end there. */
export function Space({ id, at, corner, says, tip, work = [], class: extra, children }: SpaceProps) {
  const table = useBotics();
  const place = table.components.places[id];
  const action = actionAt(table, id, work);
  const detail = action ? table.legal(action)?.detail : undefined;
  const here = table.view.bots.filter((bot) => bot.at === id || bot.space === id).map((bot) => bot.name);
  const lock = shutLocks(table).find(({ places }) => places.includes(id));
  const label = [place?.name, lock?.text, says, here.length > 0 && `Here: ${here.join(", ")}`]
    .filter(Boolean)
    .join(". ");
  const inSpotlight = useSpotlight(id);
  // The mark of damage keeps clear of what the space shows: outwards on the planet, inwards on the console.
  const marksLeft = corner.x < 0 || place?.row !== undefined;
  return (
    <Touch
      as="g"
      label={label}
      action={action}
      tip={tip ?? tipOf(place)}
      class={classes("sb-space", inSpotlight && "spotlit", lock && "locked", extra)}
      transform={moved(at)}
      data-anchor={`place-${id}`}
    >
      {children}
      {detail?.cost !== undefined && (
        <g class="sb-cost" transform={moved(corner)}>
          {detail.forced && <Glyph name="damage" x={marksLeft ? -11 : 11} y={-12} size={19} />}
          <circle r="11" />
          <text y="5.5">{detail.cost}</text>
        </g>
      )}
    </Touch>
  );
}
