/** A lesson in progress. The server keeps nothing, so each request carries every move so far. */

import { type Refusal, useReducedMotion } from "@kit";
import { useEffect, useRef, useState } from "preact/hooks";
import { type Api, ApiError, call, refusalFrom } from "../../api/client";
import { keepProgress, type Move, progressOf } from "./progress";

export interface Place {
  moves: Move[];
  moment: Api["Moment"];
}

export const lessonPath = (game: string, id: string) => `/lessons/${game}/${id}`;

async function placeAfter(game: string, id: string, moves: Move[]): Promise<Place> {
  return { moves, moment: await call<Api["Moment"]>("POST", lessonPath(game, id), { body: { moves } }) };
}

/** Where this device left off, or the start if the lesson has changed since. */
export function resume(game: string, id: string): Promise<Place> {
  return placeAfter(game, id, progressOf(game, id).moves).catch((error) => {
    if (error instanceof ApiError && error.status === 422) return placeAfter(game, id, []);
    throw error;
  });
}

export function useSession(game: string, id: string, lesson: Api["Lesson"], first: Place) {
  const still = useReducedMotion();
  // `passed` counts the scripted moves that have been shown, and `jumps` the times that the table was set back.
  const [now, setNow] = useState({ ...first, passed: Infinity, jumps: 0 });
  const [missedAt, setMissedAt] = useState<Move[] | null>(null);
  const latest = useRef(now);
  latest.current = now;
  const asking = useRef(false);
  const glimpse = now.moment.on_the_way[now.passed];

  useEffect(() => {
    if (!glimpse) return;
    const timer = setTimeout(() => setNow((was) => ({ ...was, passed: was.passed + 1 })), lesson.pause * 1000);
    return () => clearTimeout(timer);
  }, [glimpse]);

  async function goTo(moves: Move[]): Promise<Refusal | null> {
    if (asking.current) return { message: "One moment: your last move is still on its way." };
    asking.current = true;
    const { moves: before, jumps } = latest.current;
    const onward = moves.length > before.length;
    try {
      const place = await placeAfter(game, id, moves);
      keepProgress(game, id, moves, moves.length === lesson.steps - 1);
      latest.current = { ...place, passed: onward && !still ? 0 : Infinity, jumps: jumps + Number(!onward) };
      setNow(latest.current);
      return null;
    } catch (error) {
      if (error instanceof ApiError && error.status === 422) setMissedAt(before);
      return refusalFrom(error);
    } finally {
      asking.current = false;
    }
  }

  const waitForOthers = (): Refusal | null =>
    latest.current.moment.on_the_way[latest.current.passed] ? { message: "Wait for the others to play." } : null;

  return {
    moment: now.moment,
    jumps: now.jumps,
    glimpse,
    /** A wrong move has been tried at this step. */
    missed: missedAt === now.moves,
    play: async (move: Move) => waitForOthers() ?? goTo([...latest.current.moves, move]),
    /** Why a move would be refused. It is never made. */
    why: async (move: Move): Promise<Refusal> =>
      waitForOthers() ??
      placeAfter(game, id, [...latest.current.moves, move]).then(() => ({ message: "Try that again." }), refusalFrom),
    read: (text: string) =>
      call<Api["Reading"]>("POST", `${lessonPath(game, id)}/reading`, { body: { moves: latest.current.moves, text } }),
    back: () => goTo(latest.current.moves.slice(0, -1)),
    restart: () => goTo([]),
    skip: () => setNow((was) => ({ ...was, passed: Infinity })),
  };
}

export type Session = ReturnType<typeof useSession>;
