import { expect, test } from "vitest";
import type { Outcome } from "../my-games/outcomes";
import { botsAt, type Level, type Offer, suggest } from "./levels";

const offer: Offer = {
  levels: ["Gentle", "Fair", "Tough"].map((name, at) => ({ bot: `level-${at + 1}`, name, about: "" })),
  teammate: "steady",
  games: [
    { id: "2001", sides: { 3: ["HAL", "crew", "crew"] } },
    { id: "robots", sides: { 3: [null, null, null] } },
  ],
};

function outcome(
  game: string,
  seat: number,
  bots: (string | null)[],
  won = true,
  noted = 0,
  resigned = false,
): Outcome {
  return { game, role: "", won, company: [], lineUp: { seat, bots, resigned, noted } };
}

/** Oldest first: "1W 2L" is a win at the first level, then a loss at the second. R resigns. */
const asCrew = (games: string) =>
  (games.match(/\S+/g) ?? []).map(([level, end], at) =>
    outcome("2001", 1, [`level-${level}`, null, "steady"], end === "W", at, end === "R"),
  );

test.each([
  ["", "Gentle", "You have no result at any level as crew yet."],
  ["1W", "Gentle", "You won your last game as crew at Gentle. Another win leads up to Fair."],
  ["1L 1W 1W", "Fair", "You won your last 2 games as crew at Gentle."],
  ["1W 1W 2W", "Fair", "You won your last game as crew at Fair. Another win leads up to Tough."],
  ["2W 2L", "Fair", "You lost your last game as crew at Fair. Another loss leads down to Gentle."],
  ["3L 3L 3L", "Fair", "You lost your last 3 games as crew at Tough."],
  ["2L 2R", "Gentle", "You lost or resigned your last 2 games as crew at Fair."],
  ["3W 3W", "Tough", "You won your last 2 games as crew at Tough, the hardest level."],
  ["1L 1L", "Gentle", "You lost your last 2 games as crew at Gentle, the easiest level."],
])("after '%s' comes %s", (games, name, reason) => {
  for (const outcomes of [asCrew(games), asCrew(games).toReversed()])
    expect(suggest(offer, "2001", 2, 3, outcomes)).toMatchObject({ level: { name }, reason });
});

test("only games at one level, of this game and on this side, count", () => {
  const others = [
    ...asCrew("3W 3W"),
    outcome("robots", 0, [null, "level-3", "level-3"]),
    outcome("2001", 0, [null, "level-3", "level-2"]),
    outcome("2001", 0, [null, "level-3", null]),
    outcome("2001", 0, [null, "expert", "expert"]),
    { game: "2001", role: "HAL", won: true, company: [] },
  ];
  expect(suggest(offer, "2001", 0, 3, others).reason).toBe("You have no result at any level as HAL yet.");
  expect(suggest(offer, "robots", 1, 3, others).reason).toBe("You won your last game at Tough, the hardest level.");
});

test.each([
  ["2001", [false, true, false], ["level-2", "steady"]],
  ["2001", [true, false, false], ["level-2", "level-2"]],
  ["2001", [true, true, false], ["steady"]],
  ["2001", [true, false], ["level-2"]],
  ["robots", [false, true, false], ["level-2", "level-2"]],
])("line-up %# has the level against the people and the teammate beside them", (game, people, bots) => {
  expect(botsAt(offer, game, offer.levels[1] as Level, people).filter((_, seat) => !people[seat])).toEqual(bots);
});
