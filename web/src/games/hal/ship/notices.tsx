/** Words that lie over the ship for a moment: what someone has just said, and turning points. */

import { classes, type GameEvent } from "@kit";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type HalEvent, useHal } from "../table";
import { clearing } from "./clearing";
import { FRAME, type Point } from "./geometry";

const SPEECH_LASTS = 4200;
const HEADLINE_LASTS = 2800;
const MOST_LINES = 3;

export const TURNING_POINTS: string[] = ["terminate", "restore", "disconnect"] satisfies HalEvent["type"][];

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

export function Bubble({ speech, at, figures }: { speech: GameEvent[]; at: Point; figures: Point[] }) {
  const bubble = useRef<HTMLParagraphElement>(null);
  // Its size depends on its words and on the screen, so it is placed once it has been laid out.
  useLayoutEffect(() => {
    const box = bubble.current;
    if (!box?.parentElement?.clientWidth) return;
    const scale = FRAME.width / box.parentElement.clientWidth;
    const [x, y] = clearing(at, figures, box.offsetWidth * scale, box.offsetHeight * scale);
    box.style.left = `${((x - FRAME.x) / FRAME.width) * 100}%`;
    box.style.top = `${((y - FRAME.y) / FRAME.height) * 100}%`;
  }, [speech.at(-1)?.n, figures.join()]);
  return (
    <p ref={bubble} class={classes("hal-bubble", speech[0]?.seat === 0 && "of-hal")} aria-hidden="true">
      {speech.map((line) => (
        <bdi key={line.n}>{line.text}</bdi>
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
