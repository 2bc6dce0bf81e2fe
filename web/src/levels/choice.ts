/** A chosen level follows the person from the front page to set-up and the lobby, until a game starts. */

import { useState } from "preact/hooks";
import { recall, remember } from "../shell/storage";
import type { Level } from "./levels";

const keyOf = (game: string) => `level.${game}`;

export const forgetChosenLevel = (game: string) => remember(keyOf(game), undefined);

export function useChosenLevel(game: string, levels: Level[]): [Level | undefined, (level: Level) => void] {
  const [bot, setBot] = useState(() => recall<string>(keyOf(game)));
  function choose(level: Level) {
    remember(keyOf(game), level.bot);
    setBot(level.bot);
  }
  return [levels.find((level) => level.bot === bot), choose];
}
