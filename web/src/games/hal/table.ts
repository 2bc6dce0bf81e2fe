/** The shapes that the game sends (see `rules/view.py`, `components.py` and `aids.py`), and small questions about them. */

import { type Action, type GameEvent, type Table, type Tip, useTable } from "@kit";

export type Side = "hal" | "crew";
export type ClaimKind = "have" | "lack" | "need" | "meet" | "will";

export interface CrewMember {
  seat: number;
  character: string;
  name: string;
  at: string;
  speed: number;
  draws: Record<string, number>;
  hand: string[] | null;
  hand_count: number;
}

interface Piles {
  deck: string[] | null;
  deck_count: number;
  discard: string[] | null;
  discard_count: number;
  trash: string[];
}

export interface View {
  turn: Side;
  monolith: number;
  opening_turns: number;
  step: { kind: string; seats: number[]; subject: number | null; rule: string; text: string };
  used: string[];
  silenced: boolean;
  hand_limit: number;
  disconnects: number;
  hal: Piles & { size: number; shown: string[]; hidden: string[] | null; hidden_count: number };
  crew: CrewMember[];
  crew_cards: Piles;
  systems: Record<string, { malfunctions: number; threshold: number; terminated: boolean }>;
  doors: Record<string, "open" | "closed" | "opened">;
  result: { winners: number[]; reason: string; text: string } | null;
}

interface Thing {
  name: string;
  text: string;
  rule: string;
  house: boolean;
}

export interface Components {
  loop: string[];
  spaces: Record<string, Thing & { kind: string; system: string | null; draw: number }>;
  doors: Record<string, Thing & { between: [string, string] }>;
  systems: Record<string, Thing & { space: string; effect: string }>;
  cards: Record<string, Thing & { deck: Side; kind: string; count: number; count_house: boolean; number?: number }>;
  characters: Record<string, Thing & { specialty: string | null; specialty_text: string }>;
  limits: { shown: number; disconnects_to_win: number };
  claims: (Thing & { kind: ClaimKind; choices: { id: string; label: string; say: string }[] })[];
}

export interface Whereabouts {
  card: string;
  places: { place: "hand" | "deck" | "discard" | "trash"; seat: number | null; chance: number }[];
  claimed_by: number[];
  denied_by?: number[];
  needed_by?: number[];
}

export interface Aids {
  logic: Whereabouts[];
}

export interface Detail {
  verb: string;
  card?: string;
  cards?: string[];
  path?: string[];
  door?: string;
  system?: string;
  seat?: number;
}

export type Facts = { View: View; Components: Components; Aids: Aids; Detail: Detail; Event: GameEvent };
export type HalTable = Table<Facts>;

export const useHal = (): HalTable => useTable<Facts>();

export const isCrew = ({ seat }: HalTable): boolean => seat !== null && seat !== 0;

export const memberAt = (view: View, seat: unknown): CrewMember | undefined =>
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

export const namesOf = (actions: Action<Detail>[]): string[] => actions.map(({ name }) => name);

export const tipOf = (thing: Thing | undefined, title = thing?.name): Tip => ({
  title,
  text: thing?.text,
  rule: thing?.rule,
  house: thing?.house,
});
