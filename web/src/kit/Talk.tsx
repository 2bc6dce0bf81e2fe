import type { ComponentChildren } from "preact";
import { useTable } from "./context";
import { Feed } from "./Feed";
import { classes, speakerOf } from "./helpers";
import { Icon } from "./Icon";
import { DraftReading, kept, StoredReading, useDropped, useReading } from "./Reading";
import { Store, useStore } from "./store";
import type { GameEvent } from "./types";

interface TalkProps {
  /** The game's one-tap claims, drawn above the text box. */
  children?: ComponentChildren;
  /** Why this seat may not talk now. It replaces the claims and the text box. */
  closed?: ComponentChildren;
  /** Whether a line is meant for the viewer, and should stand out. */
  isMarked?(event: GameEvent): boolean;
  /** The game reads lines as claims, so the reading is shown while the viewer types. */
  readsClaims?: boolean;
  placeholder?: string;
  class?: string;
}

const TALK_LIMIT = 500;
const SHOWN = 200;

const drafts = new Map<string, Store<string>>();

/** A half-typed line belongs to its seat. It outlives the panel, which a phone's layout or a hand-over may put away. */
function draftOf(seat: number | null): Store<string> {
  const speaker = `${location.pathname} ${seat}`;
  const draft = drafts.get(speaker) ?? new Store("");
  drafts.set(speaker, draft);
  return draft;
}

/** Table talk. It fills the box that it is given. */
export function Talk({
  children,
  closed,
  isMarked,
  readsClaims,
  placeholder = "Say something",
  class: extra,
}: TalkProps) {
  const { events, seats, seat, say, read } = useTable();
  const unsent = draftOf(seat);
  const draft = useStore(unsent);
  const reading = useReading(readsClaims ? draft : "");
  const [dropped, setDropped] = useDropped(unsent);
  const lines = events.filter((event) => event.type === "talk").slice(-SHOWN);

  async function send(event: Event) {
    event.preventDefault();
    if (!say || !draft.trim()) return;
    // What is stored is what the speaker was shown. Failing that, the table reads the line for itself.
    const shown = reading?.text === draft ? reading : null;
    type("");
    const meant = shown ?? (dropped.length > 0 ? await read?.(draft) : null);
    const claims = meant ? kept(meant, dropped) : dropped.length > 0 ? [] : undefined;
    if ((await say(draft, claims)) || unsent.value) return;
    unsent.set(draft);
    setDropped(dropped);
  }

  function type(text: string) {
    unsent.set(text);
    if (!text) setDropped([]);
  }

  return (
    <div class={classes("talk", extra)}>
      <Feed label="Table talk">
        {lines.map((event) => (
          <p
            key={event.n}
            class={classes("talk-line", event.seat === seat && "mine", event.banter === true && "banter")}
            data-seat={String(event.seat)}
          >
            <bdi class="talk-speaker">{speakerOf(event, seats)}</bdi>{" "}
            <bdi>{isMarked?.(event) ? <mark>{event.text}</mark> : event.text}</bdi>
            <StoredReading event={event} />
          </p>
        ))}
        {lines.length === 0 && <p class="feed-empty">Nobody has spoken.</p>}
      </Feed>
      {closed ? <div class="talk-closed">{closed}</div> : say && children}
      {!closed && say && readsClaims && <DraftReading reading={reading} dropped={dropped} setDropped={setDropped} />}
      {!closed && say && (
        <form class="talk-form" onSubmit={send}>
          <input
            aria-label="Say something"
            placeholder={placeholder}
            autocomplete="off"
            enterkeyhint="send"
            maxLength={TALK_LIMIT}
            value={draft}
            onInput={(event) => type(event.currentTarget.value)}
          />
          <button type="submit" class="icon-button" aria-label="Send">
            <Icon name="send" />
          </button>
        </form>
      )}
    </div>
  );
}
