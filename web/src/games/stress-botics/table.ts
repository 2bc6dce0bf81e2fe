/** Small questions about the table. The shapes that the game sends are in `facts.d.ts`. */

import { type Action, type GameEvent, type Table, useTable } from "@kit";
import type { Aids, Components, Detail, ShipFace, Thing, View } from "./facts";

export type * from "./facts";

export type Amounts = Record<string, number>;
export type Facts = { View: View; Components: Components; Aids: Aids; Detail: Detail; Event: GameEvent };
export type Move = Action<Detail> & { detail: Detail };
export type BoticsTable = Table<Facts>;

export const useBotics = () => useTable<Facts>();

export const LETTERS = ["A", "B", "C"];

/** The legal actions of these families, or all of them. */
export function movesOf({ decision }: BoticsTable, ...families: string[]): Move[] {
  const moves = (decision?.actions ?? []) as Move[];
  return families.length ? moves.filter((move) => families.includes(move.detail.family)) : moves;
}

/** The first of these actions that is legal. */
export const firstLegal = (table: BoticsTable, ...names: string[]) => names.find(table.legal);

export const ownBot = ({ view, seat }: BoticsTable) => (seat === null ? undefined : view.bots[seat]);

/** The seat whose card is in play, or who is being asked. Nobody while all program at once. */
export function actingSeat(view: View): number | null {
  const step = view.pending.steps.at(-1);
  return step && step.kind !== "program" ? step.seat : null;
}

export function tally(things: string[]): Amounts {
  const amounts: Amounts = {};
  for (const thing of things) amounts[thing] = (amounts[thing] ?? 0) + 1;
  return amounts;
}

/** A ship's letters, in the order in which it passes them. */
export const routeOf = ({ letters }: ShipFace) =>
  Object.entries(letters).toSorted(([, one], [, other]) => one.step - other.step);

const BATTERIES = ["carbon-battery", "titanium-battery", "silicon-battery"];

/** These goods, with every colour of battery told as one. */
export const folded = (goods: string[]): string[] =>
  BATTERIES.every((battery) => goods.includes(battery))
    ? [...goods.filter((one) => !BATTERIES.includes(one)), "any-battery"]
    : goods;

export const range = (length: number) => Array.from({ length }, (_, index) => index);

export const counted = (count: number, noun: string) => `${count} ${noun}${Math.abs(count) === 1 ? "" : "s"}`;

export const signed = (points: number) => String(points).replace("-", "−");

export const tipOf = (thing: Thing | undefined) => ({ title: thing?.name, text: thing?.text, rule: thing?.rule });

/** Amounts in words, for a screen reader. */
export function spelt({ terms }: Components, amounts: Amounts): string {
  const parts = Object.entries(amounts).map(([term, count]) => `${count} ${terms[term]?.name.toLowerCase()}`);
  return parts.join(", ") || "nothing";
}

export const shutLocks = ({ view, components }: BoticsTable) =>
  view.locks.flatMap((id) => components.barriers[id] ?? []);
