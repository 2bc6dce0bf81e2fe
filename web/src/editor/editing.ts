/** What every part of the editor shares. */

import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { type Api, pause } from "../api/client";
import { useFetched } from "../api/fetched";
import { useStore } from "../kit/store";
import { preferences } from "../shell/storage";
import { checkDraft, type DraftBook } from "./draft";
import type { Names, Shape } from "./shape";
import { type Path, startsWith, type Table } from "./values";

export interface Editing {
  game: string;
  book: DraftBook;
  values: Table;
  builtIn: Table;
  shape: Shape;
  sources: Api["Source"][];
  /** The server's latest word, which lags a moment behind the typing. */
  verdict: Api["Verdict"] | undefined;
  /** Whether the verdict is about these very values. */
  current: boolean;
  names: Names;
}

export const EditingContext = createContext<Editing>(null as never);
export const useEditing = () => useContext(EditingContext);

export const addressOf = (game: string, page: Path = []) => ["/edit", game, ...page.map(encodeURIComponent)].join("/");

export const mistakesUnder = ({ verdict }: Editing, path: Path) =>
  verdict?.mistakes.filter((mistake) => startsWith(mistake.path, path)) ?? [];

const TYPING_PAUSE = 250;

/** Checks the draft once the typing pauses, and keeps trying while the server is away. */
export function useVerdict(game: string, values: Table) {
  const [settled, setSettled] = useState(values);
  const { key } = useStore(preferences);
  useEffect(() => {
    let wanted = true;
    pause(TYPING_PAUSE).then(() => wanted && setSettled(values));
    return () => {
      wanted = false;
    };
  }, [values]);
  const check = async () => ({ of: settled, verdict: await checkDraft(game, settled) });
  const { value, error } = useFetched(check, [settled, key]);
  return { verdict: value?.verdict, current: value?.of === values, problem: error?.message };
}
