import { useRef } from "preact/hooks";
import type { Api } from "../api/client";
import { Remark } from "../shell/Banner";

/** A change in the number of players can move someone to a seat that the rules give another character. */
export function MovedBanner({ table }: { table: Api["Table"] }) {
  const now = { players: table.seats.length, title: table.seats[table.seat ?? -1]?.title };
  const seen = useRef({ ...now, news: "" });
  const before = seen.current;
  let news = now.title === before.title ? before.news : "";
  if (now.players !== before.players && now.title && before.title && now.title !== before.title)
    news = `With ${now.players} players, you are ${now.title} and no longer ${before.title}.`;
  seen.current = { ...now, news };
  return news ? <Remark key={news} kind="moved" text={news} /> : null;
}
