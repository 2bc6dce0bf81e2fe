import type { ComponentChildren } from "preact";
import { useTable } from "./context";
import { Feed } from "./Feed";
import { classes, seatLabel } from "./helpers";
import { Icon } from "./Icon";
import { Store, useStore } from "./store";
import type { GameEvent } from "./types";

interface TalkProps {
  /** The game's one-tap claims, drawn above the text box. */
  children?: ComponentChildren;
  /** Why this seat may not talk now. It replaces the claims and the text box. */
  closed?: ComponentChildren;
  /** How to draw what was said, where the typed words are not the best form. */
  words?(event: GameEvent): ComponentChildren;
  placeholder?: string;
  class?: string;
}

const TALK_LIMIT = 500;
const SHOWN = 200;

const drafts = new WeakMap<object, Store<string>>();

/** A half-typed line belongs to its speaker, and outlives the panel, which a phone's layout may put away. */
function draftOf(speaker: object | null): Store<string> {
  const draft = drafts.get(speaker ?? drafts) ?? new Store("");
  drafts.set(speaker ?? drafts, draft);
  return draft;
}

/** Table talk. It fills the box that it is given. */
export function Talk({ children, closed, words, placeholder = "Say something", class: extra }: TalkProps) {
  const { events, seats, seat, say } = useTable();
  const unsent = draftOf(say);
  const draft = useStore(unsent);
  const lines = events.filter((event) => event.type === "talk").slice(-SHOWN);

  async function send(event: Event) {
    event.preventDefault();
    if (!say || !draft.trim()) return;
    unsent.set("");
    if (!(await say(draft))) unsent.set(unsent.value || draft);
  }

  return (
    <div class={classes("talk", extra)}>
      <Feed label="Table talk">
        {lines.map((event) => (
          <p key={event.n} class={classes("talk-line", event.seat === seat && "mine")} data-seat={String(event.seat)}>
            <bdi class="talk-speaker">{seatLabel(seats[event.seat as number])}</bdi>{" "}
            <bdi>{words?.(event) ?? event.text}</bdi>
          </p>
        ))}
        {lines.length === 0 && <p class="feed-empty">Nobody has spoken.</p>}
      </Feed>
      {closed ? <div class="talk-closed">{closed}</div> : say && children}
      {!closed && say && (
        <form class="talk-form" onSubmit={send}>
          <input
            aria-label="Say something"
            placeholder={placeholder}
            autocomplete="off"
            enterkeyhint="send"
            maxLength={TALK_LIMIT}
            value={draft}
            onInput={(event) => unsent.set(event.currentTarget.value)}
          />
          <button type="submit" class="icon-button" aria-label="Send">
            <Icon name="send" />
          </button>
        </form>
      )}
    </div>
  );
}
