import { expect, test } from "vitest";
import type { Api } from "../../api/client";
import { captionAt, frameOfStep, viewsOf } from "./frames";
import { replayAddress, viewerIn } from "./recordings";

const replay = {
  seats: [{ role: "HAL", name: "Ann", bot: null }],
  result: null,
  frames: [0, 2, 3, 7].map((step, at) => ({ step, event_count: Math.min(at, 1) })),
  events: [{ n: 1, type: "talk", seat: 0, text: "Hello" }],
  board: {
    view: { hand: ["a", "b"], deck: { size: 3 }, note: 1 },
    states: [
      { changes: [] },
      { changes: [[["hand"], 1, 1, ["c", "d"]]] },
      { changes: [[["deck", "size"], 2], [["note"]]] },
    ],
  },
} as unknown as Api["Replay"];

test("each view is the one before with its changes, and earlier ones stay as they were", () => {
  expect(viewsOf(replay)).toEqual([
    { hand: ["a", "b"], deck: { size: 3 }, note: 1 },
    { hand: ["a", "c", "d"], deck: { size: 3 }, note: 1 },
    { hand: ["a", "c", "d"], deck: { size: 2 } },
  ]);
});

test("a frame is captioned with what its viewer saw", () => {
  expect([1, 2].map((at) => captionAt(replay, at))).toEqual(["Ann (HAL): “Hello”", "Something happens out of sight."]);
});

test("a step of the record belongs to the last frame at or before it", () => {
  expect([0, 1, 3, 6, 99].map((step) => frameOfStep(replay, step))).toEqual([0, 0, 2, 2, 3]);
});

test("an address keeps the move and the view, with the key after the # sign", () => {
  const table = { id: "t", token: "key" };
  expect(replayAddress({ table }, 5, "1")).toBe("/replay/t/5?view=1#key");
  expect(replayAddress({ table }, 5)).toBe("/replay/t/5#key");
  const asked = ["?view=1", "?view=spectator", "?view=3", "?view=x", ""];
  expect(asked.map((query) => viewerIn(query, 3))).toEqual(["1", "spectator", "all", "all", "all"]);
});
