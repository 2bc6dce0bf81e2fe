import { expect, test } from "vitest";
import type { HalEvent } from "./table";
import { openQuestion } from "./talk";

const line = (seat: number, claims: object[], more = {}) => ({ n: 0, type: "talk", seat, text: "", claims, ...more });
const askerOf = (events: object[], seat: number | null = 1) => openQuestion(events as HalEvent[], seat)?.line.seat;

const byName = line(2, [{ kind: "query", card: "logic-9", to: 1 }]);
const ofAnyone = line(3, [{ kind: "query", card: "logic-4" }]);

test("a question by name comes before a later one to the whole crew", () => {
  expect(askerOf([byName, ofAnyone])).toBe(2);
  expect(askerOf([byName, ofAnyone], 4)).toBe(3);
});

test("a question is closed by the viewer's next line, or by time", () => {
  expect(askerOf([byName, line(1, [])])).toBeUndefined();
  expect(askerOf([byName, ...Array(60).fill({ n: 0, type: "move" })])).toBeUndefined();
});

test("nothing is asked of HAL or of a spectator, and a statement asks nothing", () => {
  expect([askerOf([ofAnyone], 0), askerOf([ofAnyone], null)]).toEqual([undefined, undefined]);
  expect(askerOf([line(2, [{ kind: "have", card: "open", to: 1 }])])).toBeUndefined();
});

test("a question that was not understood still waits for the one that it names", () => {
  expect(askerOf([line(2, [], { text: "Dave, are you there?", unclear_to: 1 })])).toBe(2);
});

test("a line from an earlier release asks through its one claim", () => {
  expect(askerOf([{ n: 0, type: "talk", seat: 2, claim: { kind: "need", card: "open", to: 1 } }])).toBe(2);
});
