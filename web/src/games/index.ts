/** Finds the games by their folders, so that the shell names none. */

import type { GameBoard, GameCover } from "@kit";
import { loadPart } from "../api/upgrade";

const coversByPath = import.meta.glob<GameCover>("./*/cover.tsx", { eager: true, import: "default" });
const boardsByPath = import.meta.glob<GameBoard>("./*/board.tsx", { import: "default" });

export function coverOf(game: string): GameCover | undefined {
  return Object.values(coversByPath).find((cover) => cover.id === game);
}

/** A game with no folder here has no board, and is played from the plain list of moves. */
export async function loadBoard(game: string): Promise<GameBoard | null> {
  const path = Object.keys(coversByPath).find((key) => coversByPath[key]?.id === game);
  const load = boardsByPath[path?.replace("cover.tsx", "board.tsx") ?? ""];
  return load ? loadPart(load) : null;
}
