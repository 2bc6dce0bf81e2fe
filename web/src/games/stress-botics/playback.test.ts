import { expect, test } from "vitest";
import { automaticSteps, viewAt } from "./playback";
import type { View } from "./table";

type Events = Parameters<typeof automaticSteps>[0];

const told = (...events: object[]) => events.map((event, n) => ({ n, text: "Words.", ...event })) as Events;
const phase = (name: string) => ({ type: "phase", phase: name });
const typesOf = (events: Events) => automaticSteps(events, "maintenance").map(({ event }) => event.type);

test("only the phases in which nobody chooses are played out", () => {
  const events = told({ type: "gain" }, phase("cylindroids"), { type: "explode" }, { type: "talk" }, { type: "round" });
  expect(typesOf([...events, ...told(phase("programming"), { type: "draw" })])).toEqual(["explode", "round"]);
});

test("nothing is played out once the actions have begun", () => {
  expect(typesOf(told({ type: "round" }, { type: "pressure" }, phase("actions")))).toEqual([]);
});

test("a part of the table changes only when its step is told", () => {
  const steps = automaticSteps(
    told({ type: "round" }, { type: "ship", ship: "probe" }, { type: "pressure" }),
    "status",
  );
  const table = (now: number) => ({ round: now, pressure: now, ships: { probe: { step: now } } }) as unknown as View;
  const seen = [0, 1, 2].map((step) => viewAt(steps, step, table(1), table(2)));
  expect(seen.map((view) => [view.round, view.ships.probe?.step, view.pressure])).toEqual([
    [2, 1, 1],
    [2, 2, 1],
    [2, 2, 2],
  ]);
});
