import { expect, test } from "vitest";
import { isStrayClick } from "./clicks";

/** Which of a run of clicks are stray. Each is [milliseconds, decision, control], and the browser counts them up. */
const strays = (...clicks: [number, number, string?][]) =>
  clicks.map(([timeStamp, moment, control], before) =>
    isStrayClick({ detail: before + 1, timeStamp }, moment, control),
  );

test("the second half of a double click does not answer the next decision", () => {
  expect(strays([0, 1, "draw"], [120, 2, "draw"])).toEqual([false, true]);
  expect(strays([0, 1, "draw"], [450, 2, "end"])).toEqual([false, true]);
});

test("steady clicks on the same control all count", () => {
  expect(strays([0, 1, "load"], [400, 2, "load"], [800, 3, "load"])).toEqual([false, false, false]);
});

test("quick clicks within one decision count", () => {
  expect(strays([0, 1, "lift"], [100, 1, "give"])).toEqual([false, false]);
});

test("a button with no name of its own never repeats", () => {
  expect(strays([0, 1], [400, 2])).toEqual([false, true]);
});
