/** This browser's results, by table and seat. They outlast their tables, which a server may delete. */

import { Store } from "../kit/store";
import { recall, remember } from "../shell/storage";
import { type Outcome, outcomeOf, type Seen } from "./outcomes";

export type Results = Record<string, Outcome>;

const stored = () => recall<Results>("results") ?? {};

export const results = new Store(stored());

export function addResults(more: Results): void {
  const known = stored();
  if (Object.keys(more).some((key) => !(key in known))) remember("results", { ...more, ...known });
  results.set(stored());
}

export const resultKey = (table: Seen & { id: string }) => `${table.id} ${table.seat}`;

export function noteResults(tables: (Seen & { id: string })[]): void {
  const found = tables.flatMap((table) => {
    const outcome = outcomeOf(table);
    return outcome ? [[resultKey(table), outcome]] : [];
  });
  addResults(Object.fromEntries(found));
}
