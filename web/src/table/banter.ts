/** Whether this browser shows what bots say only for fun, and reads it aloud. */

import type { Banter } from "@kit";
import { Store } from "../kit/store";
import { recall, remember } from "../shell/storage";

export const banterChoice = new Store<Banter>({ shown: true, aloud: false, ...recall<Banter>("banter") });

export function chooseBanter(change: Partial<Banter>): void {
  banterChoice.set({ ...banterChoice.value, ...change });
  remember("banter", banterChoice.value);
}
