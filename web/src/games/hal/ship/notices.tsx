/** Words that lie over the ship for a moment: what someone has just said, and turning points. */

import { classes, type GameEvent } from "@kit";
import { useEffect, useState } from "preact/hooks";
import { wordsOf } from "../people";
import { useHal } from "../table";
import { FRAME, type Point } from "./geometry";

const SPEECH_LASTS = 4200;
const HEADLINE_LASTS = 2800;
const MOST_LINES = 3;

export const TURNING_POINTS = ["terminate", "restore", "disconnect"];

/** The events of some types that have arrived, until `lasts` milliseconds pass with no more. */
function useRecent(types: string[], lasts: number): GameEvent[] {
  const { fresh } = useHal();
  const [recent, setRecent] = useState<GameEvent[]>([]);
  useEffect(() => {
    const arrived = fresh.filter((event) => types.includes(event.type));
    if (arrived.length) setRecent((earlier) => [...earlier, ...arrived].slice(-MOST_LINES));
  }, [fresh]);
  useEffect(() => {
    if (recent.length === 0) return;
    const timer = setTimeout(() => setRecent([]), lasts);
    return () => clearTimeout(timer);
  }, [recent]);
  return recent;
}

/** What the latest speaker has just said. */
export function useSpeech(): GameEvent[] {
  const recent = useRecent(["talk"], SPEECH_LASTS);
  return recent.filter((line) => line.seat === recent.at(-1)?.seat);
}

export function Bubble({ speech, at: [x, y] }: { speech: GameEvent[]; at: Point }) {
  const across = `${((x - FRAME.x) / FRAME.width) * 100}%`;
  // Near the top of the frame there is room only below the speaker.
  const isBelow = y < FRAME.y / 2;
  const top = `${((y + (isBelow ? 34 : -40) - FRAME.y) / FRAME.height) * 100}%`;
  return (
    <p
      class={classes("hal-bubble", isBelow && "below", speech[0]?.seat === 0 && "of-hal")}
      style={{ left: across, top, "--across": across }}
      aria-hidden="true"
    >
      {speech.map((line) => (
        <bdi key={line.n}>{wordsOf(line)}</bdi>
      ))}
    </p>
  );
}

export function Headline() {
  const event = useRecent(TURNING_POINTS, HEADLINE_LASTS).at(-1);
  const { result } = useHal();
  if (!event || result) return null;
  return (
    <p key={event.n} class={classes("hal-headline", event.type === "terminate" && "of-hal")} aria-hidden="true">
      {event.text}
    </p>
  );
}
