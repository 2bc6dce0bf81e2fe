/** How each of this browser's games stands. */

import { useEffect, useState } from "preact/hooks";
import { catalogue } from "../api/catalogue";
import type { Api } from "../api/client";
import { useFetched } from "../api/fetched";
import { lookUp } from "../api/tables";
import { listed } from "../kit/helpers";
import { useStore } from "../kit/store";
import { ownSeats, seatName } from "../live/sitting";
import { type Holding, holdings, mainToken } from "../shell/holdings";
import { endingInWords } from "./outcomes";
import { noteResults } from "./results";

const REFRESH = 10_000;

export interface Row {
  holding: Holding;
  table: Api["Summary"] | null;
  needsMe: boolean;
  isOver: boolean;
  state: string;
}

function rowOf(holding: Holding, { table, error }: Api["Found"], held: Holding[]): Row {
  const row = { holding, table, needsMe: false, isOver: false };
  if (!table) {
    const state = error === "unauthorized" ? "Deleted, or its link has ended" : "The server cannot read this game";
    return { ...row, isOver: true, state };
  }
  const own = ownSeats(table).filter((seat) => !table.seats[seat]?.resigned);
  const byMe = own.filter((seat) => !table.seats[seat]?.bot);
  if (table.waiting.some((seat) => byMe.includes(seat))) return { ...row, needsMe: true, state: "Your move" };
  if (table.my_answer) return { ...row, needsMe: true, state: "Your answer" };
  if (table.status === "lobby") return { ...row, state: "In the lobby" };
  if (table.result) {
    const unseen = table.rematch !== null && table.seat !== null && !held.some((one) => one.id === table.rematch);
    return { ...row, isOver: !unseen, state: `${endingInWords(table)}${unseen ? " · a rematch has started" : ""}` };
  }
  if (byMe.length < own.length) return { ...row, state: "A bot is playing for you" };
  const awaited = listed(table.waiting.map((seat) => seatName(table, seat)));
  return { ...row, state: `Waiting for ${awaited}${table.paused ? " · clock paused" : ""}` };
}

async function loadRows(held: Holding[]): Promise<Row[]> {
  const keys = held.map((holding) => ({ id: holding.id, token: mainToken(holding) }));
  const [found] = await Promise.all([lookUp(keys), catalogue()]); // The catalogue names the levels.
  noteResults(found.flatMap(({ id, table }) => (table ? { ...table, id } : [])));
  const urgency = (row: Row) => (row.needsMe ? 0 : !row.isOver ? 1 : row.table ? 2 : 3);
  return found.map((one, at) => rowOf(held[at] as Holding, one, held)).sort((a, b) => urgency(a) - urgency(b));
}

/** Those that wait for this device come first. */
export function useRows() {
  const held = useStore(holdings);
  const [refreshes, setRefreshes] = useState(0);
  useEffect(() => {
    const refresh = () => document.hidden || setRefreshes((count) => count + 1);
    const timer = setInterval(refresh, REFRESH);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, []);
  return useFetched(() => loadRows(held), [held, refreshes]);
}
