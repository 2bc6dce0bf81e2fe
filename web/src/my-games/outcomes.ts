/** How a game ended for one person, and the sums over many. */

import { botName } from "../api/catalogue";
import type { Api } from "../api/client";
import { listed } from "../kit/helpers";
import { areAllies, type Offer, sideOf } from "../levels/levels";

export type Seen = Pick<Api["Summary"], "game" | "seat" | "seats" | "result">;

export interface LineUp {
  seat: number;
  /** Null for a person's seat, even if a bot stood in. */
  bots: (string | null)[];
  resigned: boolean;
  /** When this browser learned the result, in milliseconds. */
  noted: number;
}

export const botsOf = ({ seats }: Pick<Seen, "seats">) =>
  seats.map((seat) => (seat.holder === null && !seat.open ? seat.bot : null));

export interface Outcome {
  game: string;
  /** What the game called the seat. */
  role: string;
  won: boolean;
  /** The other players: people's names, and bots as "expert bots". */
  company: string[];
  /** The same by seat, which tells their sides. Results that version 0.1.0 saved lack it. */
  names?: (string | null)[];
  /** What a level is suggested from. Results that version 0.1.0 saved lack it. */
  lineUp?: LineUp;
}

const isMine = ({ seat, seats }: Seen, other: Api["Seat"]) =>
  other.holder !== null && other.holder === seats[seat ?? -1]?.holder;

export const myTitles = (table: Seen) => table.seats.filter((seat) => isMine(table, seat)).map((seat) => seat.title);

/** Null for one's own seats and open ones. */
function namesOf(table: Seen): (string | null)[] {
  const bots = botsOf(table);
  return table.seats.map((seat, at) => {
    if (seat.holder === null) return bots[at] ? `${botName(bots[at])} bots` : null;
    return isMine(table, seat) ? null : (seat.name ?? "a friend");
  });
}

/** Those in the wanted seats, people first. */
function companyOf(table: Seen, isWanted = (_seat: number) => true): string[] {
  const [names, bots] = [namesOf(table), botsOf(table)];
  const among = (areBots: boolean) => names.filter((_, at) => isWanted(at) && !!bots[at] === areBots);
  return [...new Set([...among(false), ...among(true)])].flatMap((name) => name ?? []);
}

/** Such as ["with Bo", "against expert bots"]. Someone with no seat has no opponents. */
export function companyInWords(offer: Offer, table: Seen): string[] {
  const { game, seat, seats } = table;
  const isAlly = (other: number) =>
    seat === null || seats.some((one, at) => isMine(table, one) && areAllies(offer, game, seats.length, at, other));
  const allies = listed(companyOf(table, isAlly));
  const rivals = listed(companyOf(table, (other) => !isAlly(other)));
  return [allies && `with ${allies}`, rivals && `against ${rivals}`].filter(Boolean);
}

/** Such as ["With Bo", "Against expert bots"]. */
export function companyLabels(offer: Offer, { game, company, names, lineUp }: Outcome): string[] {
  if (!names || !lineUp) {
    const hasSides = sideOf(offer, game, 0, 1) !== null;
    return company.map((name) => `${hasSides ? "With or against" : "Against"} ${name}`);
  }
  const relation = (other: number) => (areAllies(offer, game, names.length, lineUp.seat, other) ? "With" : "Against");
  return [...new Set(names.flatMap((name, at) => (name === null ? [] : `${relation(at)} ${name}`)))];
}

/** Null for what is nobody's own result: a game that is unfinished, abandoned, watched or played from several seats. */
export function outcomeOf(table: Seen): Outcome | null {
  const [role, ...more] = myTitles(table);
  const { game, seat, result } = table;
  if (!result || result.reason === "abandoned" || seat === null || role === undefined || more.length) return null;
  const resigned = !!table.seats[seat]?.resigned;
  const won = result.winners.includes(seat) && !resigned;
  return {
    game,
    role,
    won,
    company: companyOf(table),
    names: namesOf(table),
    lineUp: { seat, bots: botsOf(table), resigned, noted: Date.now() },
  };
}

export function endingInWords(table: Seen): string {
  const outcome = outcomeOf(table);
  const winners = table.result?.winners.map((seat) => table.seats[seat]?.title ?? "") ?? [];
  if (table.result?.reason === "abandoned") return "Abandoned";
  if (outcome && table.seats[table.seat ?? -1]?.resigned) return "You resigned";
  if (winners.length === 0) return "No winner";
  if (outcome) return outcome.won ? "You won" : "You lost";
  return `${listed(winners)} won`;
}

export interface Tally {
  label: string;
  played: number;
  won: number;
}

/** A game counts once under each of its labels. The most played come first. */
export function tallies(outcomes: Outcome[], labelsOf: (outcome: Outcome) => string[]): Tally[] {
  const found = new Map<string, Tally>();
  for (const outcome of outcomes) {
    for (const label of labelsOf(outcome)) {
      const { played = 0, won = 0 } = found.get(label) ?? {};
      found.set(label, { label, played: played + 1, won: won + Number(outcome.won) });
    }
  }
  return [...found.values()].sort((one, other) => other.played - one.played);
}

export function isOutcome(value: unknown): value is Outcome {
  const { game, role, won, company, names, lineUp } = (value ?? {}) as Outcome;
  const areWords = (words: unknown) => Array.isArray(words) && words.every((word) => typeof word === "string");
  const isLineUp =
    lineUp === undefined || (Array.isArray(lineUp?.bots) && [lineUp.seat, lineUp.noted].every(Number.isInteger));
  const areNames = names === undefined || (Array.isArray(names) && areWords(names.filter((name) => name !== null)));
  return isLineUp && areNames && areWords([game, role]) && areWords(company) && typeof won === "boolean";
}
