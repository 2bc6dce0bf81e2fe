/** Small questions about the table. The shapes that the game sends are in `facts.d.ts`. */

import { type Action, type Table, type TableEvent, type Tip, useTable } from "@kit";
import type { Aids, CardFacts, Components, CrewView, Detail, Event, SpaceFacts, View } from "./facts";

export type * from "./facts";

export type Side = CardFacts["deck"];
export type HalEvent = Event | TableEvent;
export type Facts = { View: View; Components: Components; Aids: Aids; Detail: Detail; Event: HalEvent };
export type HalTable = Table<Facts>;

export const useHal = (): HalTable => useTable<Facts>();

/** Who acted or spoke, in the events that have anyone. */
export const seatOf = (event?: HalEvent): number | null => (event && "seat" in event ? (event.seat ?? null) : null);

export const isCrew = ({ seat }: HalTable): boolean => seat !== null && seat !== 0;

export const memberAt = (view: View, seat: unknown): CrewView | undefined =>
  view.crew.find((member) => member.seat === seat);

export const nameOf = (view: View, seat: unknown): string => memberAt(view, seat)?.name ?? "HAL";

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const copiesOf = (card: string, cards: readonly string[]): number =>
  cards.filter((other) => other === card).length;

/** A logic card's number, or 0 for any other card. */
export const logicNumber = (card: string): number => (card.startsWith("logic-") ? Number(card.slice(6)) : 0);

export const logicCards = ({ cards }: Components): string[] =>
  Object.keys(cards)
    .filter(logicNumber)
    .sort((one, other) => logicNumber(one) - logicNumber(other));

/** Whether no copy of a crew card is left in the game. */
export const isTrashed = ({ view, components }: HalTable, card: string): boolean =>
  copiesOf(card, view.crew_cards.trash) >= (components.cards[card]?.count ?? 0);

export const usesCard = (detail: Detail, card: string): boolean =>
  detail.card === card || (detail.cards?.includes(card) ?? false);

export const actionsWhere = ({ decision }: HalTable, test: (detail: Detail) => boolean): Action<Detail>[] =>
  decision?.actions.filter(({ detail }) => detail !== undefined && test(detail)) ?? [];

/** The action that picks this thing, while an ability calls for a choice. */
export const choosing = (table: HalTable, key: "seat" | "space" | "door" | "system", id: string | number) =>
  actionsWhere(table, (detail) => detail.verb === "choose" && detail[key] === id)[0]?.name;

export const namesOf = (actions: Action<Detail>[]): string[] => actions.map(({ name }) => name);

type Thing = Pick<SpaceFacts, "name" | "text" | "rule" | "house">;

export const tipOf = (thing: Thing | undefined, title = thing?.name): Tip => ({
  title,
  text: thing?.text,
  rule: thing?.rule,
  house: thing?.house,
});
