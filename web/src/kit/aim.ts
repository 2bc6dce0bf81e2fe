import { useTable } from "./context";
import { Store, useStore } from "./store";
import type { Action, Facts } from "./types";

export const aimed = new Store<string | null>(null);

/** The legal action under the pointer or the focus, or tapped once, so that a board can draw what it would do. */
export function useAimedAction<Detail = unknown>(): Action<Detail> | undefined {
  const name = useStore(aimed);
  const table = useTable<Facts & { Detail: Detail }>();
  return name === null ? undefined : table.legal(name);
}
