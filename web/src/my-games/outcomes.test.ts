import { expect, test } from "vitest";
import type { Api } from "../api/client";
import type { Offer } from "../levels/levels";
import {
  companyInWords,
  companyLabels,
  endingInWords,
  isOutcome,
  type Outcome,
  outcomeOf,
  type Seen,
  tallies,
} from "./outcomes";

const seat = (title: string, more: Partial<Api["Seat"]>): Api["Seat"] => ({
  ...{ title, name: null, holder: null, bot: null, open: false, present: false, resigned: false, deadline: null },
  ...more,
});
const hal = seat("HAL", { holder: 1, name: "Ann" });
const bowman = seat("Bowman", { holder: 2, name: "Bo" });
const poole = seat("Poole", { bot: "expert" });

function ended(at: number | null, winners: number[], seats = [hal, bowman, poole], reason = "malfunction"): Seen {
  return { game: "2001", seat: at, seats, result: { winners, scores: [], reason, text: "" } };
}

test.each([
  [ended(0, [0]), "You won", true],
  [ended(1, [0]), "You lost", false],
  [ended(1, [1, 2]), "You won", true],
  [ended(1, [1, 2], [hal, { ...bowman, resigned: true, bot: "steady" }, poole]), "You resigned", false],
  [ended(null, [1, 2]), "Bowman and Poole won", undefined],
  [ended(0, [0], [hal, { ...bowman, holder: 1 }, poole]), "HAL won", undefined],
  [ended(0, [], undefined, "abandoned"), "Abandoned", undefined],
])("ending %# reads as what it was for this person", (table, words, won) => {
  expect(endingInWords(table)).toBe(words);
  expect(outcomeOf(table)?.won).toBe(won);
});

test("a game counts once for each kind of company", () => {
  const outcomes = [ended(0, [0]), ended(0, [1, 2], [hal, poole, poole])].flatMap((table) => outcomeOf(table) ?? []);
  expect(tallies(outcomes, ({ company }) => company)).toEqual([
    { label: "expert bots", played: 2, won: 1 },
    { label: "Bo", played: 1, won: 1 },
  ]);
});

const offer: Offer = {
  levels: [],
  teammate: "steady",
  games: [
    { id: "2001", sides: { 3: ["HAL", "crew", "crew"] } },
    { id: "robots", sides: { 3: [null, null, null] } },
  ],
};

test.each([
  [ended(0, []), "against Bo and expert bots"],
  [ended(1, []), "with expert bots, against Ann"],
  [ended(0, [], [hal, { ...bowman, holder: 1 }, poole]), "with expert bots"],
  [ended(null, []), "with Ann, Bo and expert bots"],
  [{ ...ended(1, []), game: "robots" }, "against Ann and expert bots"],
])("table %# tells teammates from opponents", (table, words) => {
  expect(companyInWords(offer, table).join(", ")).toBe(words);
});

test("a result tells teammates from opponents, as far as what was saved allows", () => {
  const outcome = outcomeOf(ended(1, [0], [poole, bowman, poole])) as Outcome;
  expect(companyLabels(offer, outcome)).toEqual(["Against expert bots", "With expert bots"]);
  expect([outcome, { ...outcome, names: "Bo" }].map(isOutcome)).toEqual([true, false]);
  const old = { game: "2001", role: "Bowman", won: true, company: ["Ann"] };
  expect(companyLabels(offer, old)).toEqual(["With or against Ann"]);
  expect(companyLabels(offer, { ...old, game: "robots" })).toEqual(["Against Ann"]);
});
