import { expect, test } from "vitest";
import { glimpseIn } from "./glimpses";
import type { HalEvent } from "./table";

const told = { n: 1, text: "" };
const look: HalEvent = { ...told, seat: 1, type: "look", pile: "hal-deck", count: 1, cards: ["scan"] };
const turn: HalEvent = { ...told, seat: 0, type: "turn", opening_turns: 0 };
const draw = (seat: number): HalEvent => ({ ...told, seat, type: "draw", count: 1 });

test("a look stays in sight until its deck is drawn from", () => {
  expect(glimpseIn([look, draw(1), turn], 1)).toBe(look);
  expect(glimpseIn([look, turn, draw(0)], 1)).toBeUndefined();
});

test("a look is put away after the next turn, and one's own hand is no news", () => {
  expect(glimpseIn([look, turn, turn], 1)).toBeUndefined();
  expect(glimpseIn([{ ...look, pile: "hand", owner: 1 }], 1)).toBeUndefined();
});
