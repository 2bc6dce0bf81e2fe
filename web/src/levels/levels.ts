/** The levels of opponent: who sits where at one, and which suits a person. */

import type { Api } from "../api/client";
import type { Outcome } from "../my-games/outcomes";

export type Level = Api["LevelEntry"];
export type Offer = Pick<Api["Catalogue"], "levels" | "teammate"> & { games: Pick<Api["GameEntry"], "id" | "sides">[] };

export interface Suggestion {
  level: Level;
  reason: string;
}

/** So many wins in a row at one level lead up, and so many losses down. */
const RUN = 2;

/** Null where each plays for itself. An edition may allow a count that the catalogue lacks, so any larger one serves. */
export function sideOf({ games }: Offer, game: string, seat: number, players: number): string | null {
  const counts = Object.values(games.find((entry) => entry.id === game)?.sides ?? {});
  return counts.find((sides) => sides.length >= players)?.[seat] ?? null;
}

export function areAllies(offer: Offer, game: string, players: number, one: number, other: number): boolean {
  const side = sideOf(offer, game, one, players);
  return one === other || (side !== null && side === sideOf(offer, game, other, players));
}

/** The bot that each seat would have. `people` says which seats are people's. */
export function botsAt(offer: Offer, game: string, level: Level, people: boolean[]): string[] {
  const isBesidePerson = (seat: number) =>
    people.some((isPerson, other) => isPerson && other !== seat && areAllies(offer, game, people.length, seat, other));
  return people.map((_, seat) => (isBesidePerson(seat) ? offer.teammate : level.bot));
}

/** The level whose bot has every seat against this one, if there is such. */
export function levelFaced(offer: Offer, game: string, seat: number, bots: (string | null)[]): Level | undefined {
  const against = bots.filter((_, other) => !areAllies(offer, game, bots.length, seat, other));
  return offer.levels.find((level) => against.every((bot) => bot === level.bot));
}

/** From the person's games at a level on this seat's side. */
export function suggest(offer: Offer, game: string, seat: number, players: number, outcomes: Outcome[]): Suggestion {
  const side = sideOf(offer, game, seat, players);
  const asSide = side === null ? "" : ` as ${side}`;
  const latestFirst = outcomes
    .flatMap(({ game: played, won, lineUp }) => {
      if (played !== game || !lineUp || sideOf(offer, game, lineUp.seat, lineUp.bots.length) !== side) return [];
      const level = levelFaced(offer, game, lineUp.seat, lineUp.bots);
      return level ? { ...lineUp, level, won } : [];
    })
    .sort((one, other) => other.noted - one.noted);
  const [last] = latestFirst;
  if (!last) return { level: offer.levels[0] as Level, reason: `You have no result at any level${asSide} yet.` };

  const { level, won } = last;
  const broken = latestFirst.findIndex((one) => one.level !== level || one.won !== won);
  const run = broken < 0 ? latestFirst.length : broken;
  const verbs = latestFirst.slice(0, run).map(({ resigned }) => (won ? "won" : resigned ? "resigned" : "lost"));
  const did = [...new Set(verbs)].sort().join(" or ");
  const fact = `You ${did} your last ${run === 1 ? "game" : `${run} games`}${asSide} at ${level.name}`;
  const next = offer.levels[offer.levels.indexOf(level) + (won ? 1 : -1)];
  if (!next) return { level, reason: `${fact}, the ${won ? "hardest" : "easiest"} level.` };
  if (run >= RUN) return { level: next, reason: `${fact}.` };
  return { level, reason: `${fact}. Another ${won ? "win leads up" : "loss leads down"} to ${next.name}.` };
}
