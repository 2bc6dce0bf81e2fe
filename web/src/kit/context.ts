import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Table } from "./types";

export const TableContext = createContext<Table | null>(null);

/** The table that the board is drawing. A game names its own types: `useTable<View, Components>()`. */
export function useTable<View = unknown, Components = unknown, Aids = unknown, Detail = unknown>() {
  const table = useContext(TableContext);
  if (!table) throw new Error("useTable() works only inside a table screen.");
  return table as Table<View, Components, Aids, Detail>;
}
