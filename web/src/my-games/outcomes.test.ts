import { expect, test } from "vitest";
import type { Api } from "../api/client";
import { endingInWords, outcomeOf, type Seen, tallies } from "./outcomes";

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
