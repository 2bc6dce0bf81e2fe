import type { Bot } from "../table";

/** Whose board is being drawn. Only the viewer's own has controls. */
export interface Owner {
  bot: Bot;
  seat: number;
  mine: boolean;
}
