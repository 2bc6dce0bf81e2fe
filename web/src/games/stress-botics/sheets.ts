import { createContext } from "preact";
import { useContext } from "preact/hooks";

/** A dialog over the board. A number is that seat's own board. */
export type Sheet = "planner" | "score" | "key" | number;

export const SheetsContext = createContext({ open(_sheet: Sheet) {} });

export const useSheets = () => useContext(SheetsContext);
