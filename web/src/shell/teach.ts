/** Lessons and replays: the pages under /learn and /replay, fetched only when one is opened. */

import type { ComponentType } from "preact";
import { loadPart } from "../api/upgrade";

export interface TeachProps {
  /** The address's parts, such as ["learn", GAME] or ["replay", TABLE]. */
  parts: string[];
  hash: string;
}

const load = Object.values(import.meta.glob<ComponentType<TeachProps>>("../teach/index.tsx", { import: "default" }))[0];

export const loadTeach = load && (() => loadPart(load));
