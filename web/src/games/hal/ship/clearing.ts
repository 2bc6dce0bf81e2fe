/** Finding room on the ship for a speech bubble. Lengths are in the drawing's units. */

import { FRAME, type Point } from "./geometry";

/** Half the size of a standee, with a little air. */
const FIGURE = { x: 34, y: 40 };
const STEP = 8;

/** The middle of a box of this size that is nearest the speaker, above if it can be, and covers the fewest figures. */
export function clearing(speaker: Point, figures: Point[], width: number, height: number): Point {
  let best = { middle: speaker, cost: Number.POSITIVE_INFINITY };
  for (let x = FRAME.x + width / 2; x <= FRAME.x + FRAME.width - width / 2; x += STEP) {
    for (let y = FRAME.y + height / 2; y <= FRAME.y + FRAME.height - height / 2; y += STEP) {
      const gap = ([atX, atY]: Point) =>
        Math.max(Math.abs(x - atX) - width / 2 - FIGURE.x, Math.abs(y - atY) - height / 2 - FIGURE.y);
      const covered = [speaker, ...figures].filter((figure) => gap(figure) < 0).length;
      const cost = 10_000 * covered + 4 * gap(speaker) + Math.hypot(x - speaker[0], y - speaker[1] + FIGURE.y);
      if (cost < best.cost) best = { middle: [x, y], cost };
    }
  }
  return best.middle;
}
