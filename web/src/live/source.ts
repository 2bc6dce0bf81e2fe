import type { GameBoard, GameEvent, Scene } from "@kit";
import { useEffect, useMemo, useState } from "preact/hooks";
import { type Api, refusalFrom } from "../api/client";
import type { TableSource } from "../table/source";
import { type Sitting, seatOf } from "./sitting";

/** Changes that follow each other this closely share one request for the aids. */
const AIDS_DELAY = 120;

/** The events that have not been taken back. */
export function standing(events: GameEvent[]): GameEvent[] {
  const undone = new Set(events.flatMap((event) => (event.type === "undo" ? (event.undone as number[]) : [])));
  return undone.size ? events.filter((event) => !undone.has(event.n)) : events;
}

function useAids({ link, table }: Sitting): unknown {
  const [aids, setAids] = useState<unknown>(null);
  const offered = table.settings.aids && table.seat !== null;
  useEffect(() => {
    if (!offered) return;
    let wanted = true;
    const ask = () =>
      link.call<Api["Aids"]>("GET", "/aids").then(
        (answer) => wanted && setAids(answer.aids),
        () => wanted && setAids(null),
      );
    const timer = setTimeout(ask, AIDS_DELAY);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [link, offered, table.event_count, table.decision?.id, link.state.value.lost]);
  return aids;
}

/** A live table as a source for the table screen. */
export function useLiveSource(sitting: Sitting, about: Api["About"], board: GameBoard | null): TableSource {
  const { link, table } = sitting;
  const told = link.state.value.events;
  const events = useMemo(() => standing(told), [told]);
  const aids = useAids(sitting);
  const scene: Scene = useMemo(
    () => ({
      seat: table.seat,
      seats: table.seats.map(seatOf),
      toAct: table.waiting,
      view: table.revealed ?? table.view,
      components: about.components,
      aids,
      decision: table.decision,
      events,
      result: table.result,
    }),
    [table, about, aids, events],
  );

  async function why(action: string) {
    if (table.seat === null) return { message: "You are watching this game." };
    const answer = await link.call<Api["Permission"]>("POST", "/why", { action });
    return { message: answer.reason ?? "The game has just moved on. Try again.", rule: answer.rule };
  }

  return {
    game: table.game,
    title: about.title,
    board,
    rulebook: about.rulebook,
    scene,
    act: (name) => link.act(name),
    why: (name) => why(name).catch(refusalFrom),
    takeBack:
      table.undo.allowed && !table.undo.needs_consent
        ? () => link.call("POST", "/undo").then(() => null, refusalFrom)
        : undefined,
    say: table.seat === null ? undefined : (text, claims) => link.say(text, claims),
    read: (text) => link.call<Api["Reading"]>("POST", "/talk/reading", { text }),
  };
}
