/** All that a game's folder imports from the shell, as "@kit". */

export { useAimedAction } from "./aim";
export { ByHand } from "./ByHand";
export { TableContext, useTable } from "./context";
export { Dialog } from "./Dialog";
export { classes, seatLabel, useMedia, useNarrow, useReducedMotion } from "./helpers";
export { Log } from "./Log";
export { useListener } from "./listener";
export { HouseMark, RuleLink } from "./RuleLink";
export { Scroller } from "./Scroller";
export { Talk } from "./Talk";
export { Touch, type TouchProps } from "./Touch";
export type { Tip } from "./tips";
export type * from "./types";
export { Zoomable } from "./Zoomable";
