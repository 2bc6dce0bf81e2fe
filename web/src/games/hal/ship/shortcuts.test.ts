import { expect, test } from "vitest";
import { Ring } from "./geometry";
import { lettering } from "./lettering";
import { eyeScale, shortcutsOf } from "./shortcuts";

const ring = new Ring(["pod-bay", "b", "c", "d", "e", "f", "g", "h"]);
const laid = (...pairs: string[]) =>
  shortcutsOf(
    ring,
    pairs.map((pair) => ({ between: pair.split(" "), door: "1" })),
  );

test("neighbours in the loop and the pod need no shortcut, and the eye keeps its size", () => {
  expect(laid("b c", "h pod-bay", "pod-bay pod")).toEqual([]);
  expect(eyeScale([])).toBe(1);
});

test("a shortcut goes the short way round", () => {
  expect(laid("h b").map(({ from, to }) => to - from)).toEqual([90]);
});

test("shortcuts share a lane unless they overlap, and the eye stays inside them", () => {
  expect(new Set(laid("b d", "f h").map(({ radius }) => radius)).size).toBe(1);
  const crossing = laid("b f", "c e");
  const [short, long] = crossing;
  expect(short?.between).toEqual(["c", "e"]);
  expect(long?.radius).toBeLessThan(short?.radius ?? 0);
  expect(eyeScale(crossing) * 141).toBeLessThan(long?.radius ?? 0);
  expect(Math.abs((short?.doorAt ?? 0) - (long?.doorAt ?? 0))).toBeGreaterThan(20);
});

test("a name is set smaller, and then on two lines, as its room narrows", () => {
  expect(lettering("Picturephone A", 240)).toEqual({ lines: ["Picturephone A"] });
  expect(lettering("Picturephone A", 170).lines).toHaveLength(1);
  expect(lettering("The long hibernation deck", 140).lines).toEqual(["The long", "hibernation deck"]);
});
