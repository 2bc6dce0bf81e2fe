import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useTable } from "./context";
import { Feed } from "./Feed";
import { classes, eventInWords } from "./helpers";
import { Icon } from "./Icon";
import type { GameEvent } from "./types";

interface LogProps {
  /** A class for an event's line, such as "heading" for the start of a turn. */
  lineClass?(event: GameEvent): string | undefined;
  /** A mark to draw before an event's sentence. */
  mark?(event: GameEvent): ComponentChildren;
  class?: string;
}

const PAGE = 120;

/** What has happened, in the game's own sentences. It fills the box that it is given. */
export function Log({ lineClass, mark, class: extra }: LogProps) {
  const { events, fresh, seats } = useTable();
  const [shown, setShown] = useState(PAGE);
  const lines = events.filter((event) => event.type !== "talk" && event.text);
  return (
    <div class={classes("log", extra)}>
      <Feed label="Log">
        {lines.length > shown && (
          <button type="button" class="link" onClick={() => setShown(shown * 4)}>
            Show earlier
          </button>
        )}
        {lines.slice(-shown).map((event) => (
          <p key={event.n} class={classes("log-line", fresh.includes(event) && "fresh", lineClass?.(event))}>
            {event.what === "hint" ? <Icon name="hint" /> : mark?.(event)}
            {eventInWords(event, seats)}
          </p>
        ))}
        {lines.length === 0 && <p class="feed-empty">Nothing has happened yet.</p>}
      </Feed>
    </div>
  );
}
