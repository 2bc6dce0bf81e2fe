import { expect, test } from "vitest";
import { dragged, MOST_SCALE, viewBoxOf, whole } from "./viewport";

const DRAWING = { x: -100, y: -50, width: 200, height: 100 };
const MIDDLE = { x: 0, y: 0 };

test("at first the whole drawing is in sight, and cannot be dragged away", () => {
  expect(viewBoxOf(DRAWING, dragged(DRAWING, whole(DRAWING), MIDDLE, { x: 40, y: 9 }))).toBe("-100 -50 200 100");
});

test("a pinch keeps the point between the fingers where it is", () => {
  const corner = { x: 100, y: 50 };
  expect(viewBoxOf(DRAWING, dragged(DRAWING, whole(DRAWING), corner, corner, 2))).toBe("0 0 100 50");
});

test("a drag carries the drawing with the finger, as far as its edge", () => {
  const near = { ...MIDDLE, scale: 2 };
  expect(dragged(DRAWING, near, MIDDLE, { x: 40, y: 0 }).x).toBe(-20);
  expect(viewBoxOf(DRAWING, dragged(DRAWING, near, MIDDLE, { x: 900, y: 900 }))).toBe("-100 -50 100 50");
});

test("the scale has limits", () => {
  const scaled = (factor: number) => dragged(DRAWING, whole(DRAWING), MIDDLE, MIDDLE, factor).scale;
  expect([scaled(0.1), scaled(50)]).toEqual([1, MOST_SCALE]);
});
