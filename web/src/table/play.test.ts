import type { Action } from "@kit";
import { expect, test } from "vitest";
import { forcedAction } from "./play";

const decision = (forced: boolean, action: Action) => ({ id: 1, kind: "act", prompt: "", forced, actions: [action] });
const END = { name: "end", label: "End" };

test("only a decision that everyone can see is forced is answered for the player", () => {
  expect(forcedAction(decision(true, END))).toBe(END);
  expect(forcedAction(decision(false, END))).toBeUndefined();
  expect(forcedAction(null)).toBeUndefined();
});

test("an action with a warning is never taken for the player", () => {
  expect(forcedAction(decision(true, { ...END, warning: "You would lose." }))).toBeUndefined();
});
