/** Lessons and replays: the pages under /learn and /replay, fetched only when one is opened. */

import type { ComponentType } from "preact";

export interface TeachProps {
  /** The address's parts, such as ["learn", GAME] or ["replay", TABLE]. */
  parts: string[];
  hash: string;
}

export const loadTeach = Object.values(
  import.meta.glob<ComponentType<TeachProps>>("../teach/index.tsx", { import: "default" }),
)[0];
