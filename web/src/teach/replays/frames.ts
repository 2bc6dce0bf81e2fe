/** Reading a replay's frames. Each holds only what changed, so a view is built by applying those before it. */

import type { GameEvent, Scene } from "@kit";
import type { Api } from "../../api/client";
import { eventInWords } from "../../kit/helpers";
import type { Viewer } from "./recordings";

type Replay = Api["Replay"];
type Path = (string | number)[];
type Holder = Record<string | number, unknown>;

/** A copy with one change made, which shares all that the change does not touch. */
function changed(value: unknown, [key, ...deeper]: Path, how: unknown[]): unknown {
  if (key === undefined) {
    const [start, count, items] = how as [number, number, unknown[]];
    return how.length === 1 ? how[0] : (value as unknown[]).toSpliced(start, count, ...items);
  }
  const copy = (Array.isArray(value) ? [...value] : { ...(value as Holder) }) as Holder;
  if (deeper.length === 0 && how.length === 0) delete copy[key];
  else copy[key] = changed(copy[key], deeper, how);
  return copy;
}

export function viewsOf({ board }: Replay): unknown[] {
  let view: unknown = board?.view;
  return (board?.states ?? []).map(({ changes }) => {
    for (const [path, ...how] of changes) view = changed(view, path as Path, how);
    return view;
  });
}

export function sceneAt(replay: Replay, views: unknown[], viewer: Viewer, at: number): Scene {
  return {
    seat: /^\d+$/.test(viewer) ? Number(viewer) : null,
    seats: replay.seats,
    toAct: replay.board?.states[at]?.waiting ?? [],
    view: views[at],
    components: replay.board?.components,
    aids: null,
    decision: null,
    events: replay.events.slice(0, replay.frames[at]?.event_count),
    result: at === replay.frames.length - 1 ? replay.result : null,
  };
}

/** What this viewer saw happen in one frame. */
export function eventsAt({ events, frames }: Replay, at: number): GameEvent[] {
  return events.slice(frames[at - 1]?.event_count ?? 0, frames[at]?.event_count);
}

export function captionAt(replay: Replay, at: number): string {
  if (at === replay.frames.length - 1) return replay.result?.text ?? "The record ends here, before the game did.";
  if (at === 0) return "The game is set up.";
  const lines = eventsAt(replay, at).map((event) => eventInWords(event, replay.seats));
  return lines.join(" ").trim() || "Something happens out of sight.";
}

/** The last frame at or before a step of the record. */
export const frameOfStep = ({ frames }: Replay, step: number) =>
  Math.max(
    0,
    frames.findLastIndex((frame) => frame.step <= step),
  );
