/** How far this device has got with each lesson. */

import type { Api } from "../../api/client";
import { recall, remember } from "../../shell/storage";

export type Move = Api["LessonMove"];

export interface Progress {
  /** The moves of a lesson that was left part-way. */
  moves: Move[];
  done: boolean;
}

const keyOf = (game: string, lesson: string) => `lesson.${game}.${lesson}`;

export function progressOf(game: string, lesson: string): Progress {
  const found = recall<Partial<Progress>>(keyOf(game, lesson));
  return { moves: Array.isArray(found?.moves) ? found.moves : [], done: found?.done === true };
}

export function keepProgress(game: string, lesson: string, moves: Move[], finished: boolean): void {
  remember(keyOf(game, lesson), { moves: finished ? [] : moves, done: finished || progressOf(game, lesson).done });
}
