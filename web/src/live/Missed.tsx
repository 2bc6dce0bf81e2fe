/** What happened since a seat last looked, on any of its devices. */

import { classes, Dialog, type GameEvent, useTable } from "@kit";
import { useEffect, useRef, useState } from "preact/hooks";
import { type Api, call } from "../api/client";
import { eventInWords } from "../kit/helpers";
import { Icon } from "../kit/Icon";
import { Banner } from "../shell/Banner";
import type { Sitting } from "./sitting";
import { standing } from "./source";

/** In seconds. After a shorter glance away the list is only in the menu, and takes no room from the board. */
const A_WHILE = 30;

interface Missed {
  events: GameEvent[];
  seconds: number;
  /** Whether it is still to be pointed out. */
  unread: boolean;
  markRead(): void;
}

const isNews = (event: GameEvent) => !!event.text && !event.banter;

export function useMissed({ link, table }: Sitting): Missed | null {
  const [missed, setMissed] = useState<Omit<Missed, "markRead"> | null>(null);
  const markRead = () => setMissed((before) => before && { ...before, unread: false });
  const unread = useRef(false);
  unread.current = missed?.unread ?? false;
  const playing = table.seat !== null && table.status === "playing";

  useEffect(() => {
    if (!playing) return;
    let looking = false;
    async function comeBack() {
      const { events: after, seconds_ago: seconds } = await link.call<Api["Bookmark"]>("GET", "/bookmark");
      const later = seconds === null ? [] : (await link.call<Api["Events"]>("GET", `/events?after=${after}`)).events;
      const events = standing(later).filter(isNews);
      looking = !document.hidden;
      setMissed(seconds !== null && events.length ? { events, seconds, unread: seconds >= A_WHILE } : null);
    }
    async function lookAway() {
      const hasSeenAll = looking && !unread.current;
      looking = false;
      const sending = { token: link.token, body: { events: link.state.value.events.length }, keepalive: true };
      if (hasSeenAll) await call("PUT", `/tables/${link.id}/bookmark`, sending);
    }
    // If either fails, the bookmark stays where it was, and the next look shows a little more.
    const turn = () => void (document.hidden ? lookAway() : comeBack()).catch(() => {});
    turn();
    document.addEventListener("visibilitychange", turn);
    return () => {
      document.removeEventListener("visibilitychange", turn);
      lookAway().catch(() => {});
    };
  }, [link, playing]);

  // Someone who has made their move has caught up.
  const choice = table.decision?.forced === false ? table.decision.id : null;
  useEffect(() => (choice === null ? undefined : markRead), [choice]);

  return missed && { ...missed, markRead };
}

const UNITS = [
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
] as const;

function ago(seconds: number): string {
  const [unit, length] = UNITS.find(([, length]) => seconds >= length) ?? [];
  return unit && length ? new Intl.RelativeTimeFormat("en").format(-Math.floor(seconds / length), unit) : "moments ago";
}

export function MissedBanner({ missed, onShow }: { missed: Missed; onShow(): void }) {
  if (!missed.unread) return null;
  return (
    <Banner kind="missed" text={`You last looked ${ago(missed.seconds)}.`}>
      <button type="button" class="button small primary" onClick={onShow}>
        Catch up
      </button>
      <button type="button" class="icon-button" aria-label="I have caught up" onClick={missed.markRead}>
        <Icon name="close" />
      </button>
    </Banner>
  );
}

export function MissedDialog({ missed, onClose }: { missed: Missed; onClose(): void }) {
  const { seats } = useTable();
  useEffect(missed.markRead, []);
  return (
    <Dialog title="Since you last looked" side onClose={onClose}>
      <p class="dim">That was {ago(missed.seconds)}. The oldest comes first.</p>
      <ol class="missed">
        {missed.events.map((event) => (
          <li key={event.n} class={classes(event.type === "talk" && "said", event.type === "table" && "noticed")}>
            <bdi>{eventInWords(event, seats)}</bdi>
          </li>
        ))}
      </ol>
      <button type="button" class="button primary" onClick={onClose}>
        Back to the game
      </button>
    </Dialog>
  );
}
