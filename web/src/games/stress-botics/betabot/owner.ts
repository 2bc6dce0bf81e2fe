import type { BetabotView } from "../table";

/** Whose board is being drawn. Only the viewer's own has controls. */
export interface Owner {
  bot: BetabotView;
  seat: number;
  mine: boolean;
}
