import { expect, test } from "vitest";
import { FIRST_MAIN, line, polar, RINGS } from "./geometry";

const main = (number: number) => polar(FIRST_MAIN + (number - 1) * 60, RINGS.main);
const radiusOfArc = (path: string) => Number(/A(\d+)/.exec(path)?.[1]);

test("neighbours are joined along their ring, either way", () => {
  expect(line([main(1), main(2)])).toContain(`A${RINGS.main} ${RINGS.main} 0 0 1`);
  expect(line([main(2), main(1)])).toContain(`A${RINGS.main} ${RINGS.main} 0 0 0`);
});

test("a pathway between strangers leaves the ring, and passes inside the side vaults", () => {
  for (const far of [4, 5, 6]) {
    expect(radiusOfArc(line([main(2), main(far)]))).toBeGreaterThan(RINGS.main + 30);
    expect(radiusOfArc(line([main(2), main(far)]))).toBeLessThan(RINGS.vault - 50);
  }
});

test("a pathway from the core is straight", () => {
  expect(line([polar(0, 0), main(4)])).not.toContain("A");
});
