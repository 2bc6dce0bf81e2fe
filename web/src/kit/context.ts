import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Facts, Table } from "./types";

export const TableContext = createContext<Table | null>(null);

/** The table that the board is drawing. A game names its own types: `useTable<Facts>()`. */
export function useTable<Game extends Facts = Facts>() {
  const table = useContext(TableContext);
  if (!table) throw new Error("useTable() works only inside a table screen.");
  return table as Table<Game>;
}
