import { expect, test } from "vitest";
import { clearing } from "./clearing";
import { nearestTurn, POD_ANGLE, polar, Ring } from "./geometry";

test("angles run clockwise from the top", () => {
  expect(polar(90, 10)[0]).toBe(10);
  expect(polar(180, 10)[1]).toBe(10);
});

test("a standee walks the short way round", () => {
  expect([nearestTurn(10, 350), nearestTurn(350, 10), nearestTurn(100, 90)]).toEqual([370, -10, 100]);
});

test("a loop of any length is shared out evenly, and the pod bay faces the pod", () => {
  const ring = new Ring(["a", "pod-bay", "b", "c", "d"]);
  expect(ring.angleOf("pod-bay")).toBe(POD_ANGLE);
  expect(ring.angleOf("b")).toBe(POD_ANGLE + 72);
  expect(ring.wallAngle("d", "a") % 360).toBe(POD_ANGLE - 108);
});

test("a speech bubble covers nobody", () => {
  const [x, y] = clearing([0, 0], [[0, -70]], 120, 40);
  for (const figure of [0, -70]) expect(Math.abs(x) >= 60 + 28 || Math.abs(y - figure) >= 20 + 34).toBe(true);
});
