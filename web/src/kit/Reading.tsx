/** How the table reads a line that is still being typed, and which of its claims the speaker keeps. */

import { useEffect, useState } from "preact/hooks";
import { useTable } from "./context";
import { Icon } from "./Icon";
import { Store, useStore } from "./store";
import type { GameEvent, Reading } from "./types";

/** Keystrokes that follow each other this closely share one request. */
const PAUSE = 160;

const drops = new WeakMap<object, Store<string[]>>();

/** The words of each claim that the speaker does not mean. They last as long as the draft, whatever the layout. */
export function useDropped(draft: object): [string[], (dropped: string[]) => void] {
  const store = drops.get(draft) ?? new Store<string[]>([]);
  drops.set(draft, store);
  return [useStore(store), (dropped) => store.set(dropped)];
}

export const kept = ({ claims, readings }: Reading, dropped: string[]): Reading["claims"] =>
  claims.filter((_, place) => !dropped.includes(readings[place] ?? ""));

/** The latest reading, which may trail the text by a moment. Another's line can change what an answer means. */
export function useReading(text: string): (Reading & { text: string }) | null {
  const { read, events } = useTable();
  const [reading, setReading] = useState<(Reading & { text: string }) | null>(null);
  const lastLine = events.findLast((event) => event.type === "talk")?.n;
  useEffect(() => {
    if (!read || !text.trim()) return setReading(null);
    let wanted = true;
    const ask = () => read(text).then((answer) => wanted && setReading(answer && { ...answer, text }));
    const timer = setTimeout(ask, PAUSE);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [read, text, lastLine]);
  return text.trim() ? reading : null;
}

interface DraftProps {
  reading: Reading | null;
  dropped: string[];
  setDropped(dropped: string[]): void;
}

export function DraftReading({ reading, dropped, setDropped }: DraftProps) {
  const toggle = (words: string) =>
    setDropped(dropped.includes(words) ? dropped.filter((other) => other !== words) : [...dropped, words]);
  return (
    <div class="talk-reading" role="status" aria-label="How your line is read">
      {reading && <span class="dim">{reading.readings.length > 0 ? "Read as" : "Read as chat, with no claim"}</span>}
      {[...new Set(reading?.readings)].map((words) => (
        <button
          key={words}
          type="button"
          class="talk-claim"
          aria-pressed={!dropped.includes(words)}
          title={dropped.includes(words) ? "Keep this claim after all" : "Drop this claim"}
          // The text box keeps the focus, and a phone its keyboard.
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => toggle(words)}
        >
          <span>{words}</span>
          <Icon name={dropped.includes(words) ? "undo" : "close"} />
        </button>
      ))}
    </div>
  );
}

/** The claims that a person's line was stored with. A bot's line, or a button's, says just what it claims. */
export function StoredReading({ event }: { event: GameEvent }) {
  const { seats } = useTable();
  const readings = (event.readings ?? (event.sentence ? [event.sentence] : [])) as string[];
  const isPlain = readings.length === 1 && event.text === event.sentence;
  if (readings.length === 0 || isPlain || event.stand_in || seats[event.seat as number]?.bot) return null;
  return (
    <small class="talk-read">
      <span class="visually-hidden"> Read as: </span>
      {[...new Set(readings)].join(" · ")}
    </small>
  );
}
