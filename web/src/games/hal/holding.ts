import { createContext } from "preact";
import { useContext } from "preact/hooks";

/** The first touch of a move that takes two: a card lifted from the hand, a teammate or the eye. */
export type Held = { card: string; place: number } | { seat: number } | { eye: true };

/** A claim being put together, perhaps for one teammate. */
export interface Draft {
  kind: string;
  to?: number;
}

interface Holding {
  held: Held | null;
  /** Pick something up, or put it down if it is the thing held. */
  toggle(thing: Held | null): void;
  compose(draft: Draft): void;
}

export const HoldingContext = createContext<Holding>({ held: null, toggle() {}, compose() {} });

export const isSame = (one: Held | null, other: Held | null): boolean => JSON.stringify(one) === JSON.stringify(other);

export function useHolding() {
  const holding = useContext(HoldingContext);
  const { held } = holding;
  return { ...holding, heldCard: held && "card" in held ? held.card : null };
}
