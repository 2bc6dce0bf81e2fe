import { expect, test } from "vitest";
import { nextStop, stops } from "./checklist";
import { type Schema, Shape } from "./shape";
import { changed, freeId, nearest, same } from "./values";

const SCHEMA: Schema = {
  type: "object",
  $defs: {
    Item: {
      type: "object",
      required: ["cost", "colour"],
      properties: {
        cost: {
          type: "object",
          minProperties: 1,
          propertyNames: { enum: ["exo"] },
          additionalProperties: { type: "integer", minimum: 2, maximum: 9 },
        },
        colour: { anyOf: [{ type: "null" }, { enum: ["red", "blue"] }] },
        points: { type: "integer" },
      },
    },
  },
  properties: {
    name: { type: "string" },
    start: { type: "object", properties: { stress: { type: "integer" } } },
    items: { type: "object", patternProperties: { "^.*$": { $ref: "#/$defs/Item" } } },
  },
};

test("a change makes a copy, and the tables on the way to it", () => {
  const before = { a: [1, 2, 3], b: { c: 1 } };
  expect(changed(before, ["a", 1])).toEqual({ a: [1, 3], b: { c: 1 } });
  expect(changed(before, ["d", "e"], 0)).toEqual({ ...before, d: { e: 0 } });
  expect(changed(before, ["b", "c"])).toEqual({ a: [1, 2, 3], b: {} });
  expect(before).toEqual({ a: [1, 2, 3], b: { c: 1 } });
});

test("values are the same whatever the order of their keys", () => {
  expect(same({ a: 1, b: [2] }, { b: [2], a: 1 })).toBe(true);
  expect(same({ a: 1 }, { a: 1, b: 2 })).toBe(false);
});

test("a mistake about a missing key is placed at the table that lacks it", () => {
  expect(nearest({ a: { b: 1 } }, ["a", "constructor", "d"])).toEqual(["a"]);
});

test("any name gives an id that is free", () => {
  expect(freeId("  Zoë's Drill! ", { "zoes-drill": 1 })).toBe("zoes-drill-2");
  expect(freeId("ドリル", {})).toBe("new");
});

test("a new card starts with the least that its schema asks for", () => {
  expect(new Shape(SCHEMA).at(["items", "x"])?.starter({})).toEqual({ cost: { exo: 2 }, colour: "red" });
});

test("the checklist visits house values' pages, skips cards taken out, and goes round to what is left", () => {
  const house = (...path: string[]) => ({ path, source: "house" as const, rule: null });
  const sources = [house("items", "drill", "cost"), house("items", "gone"), house("start", "stress")];
  const all = stops(new Shape(SCHEMA), { start: {}, items: { drill: {} } }, sources);
  expect(all).toEqual([["start"], ["items", "drill"], ["items"]]);
  expect(nextStop(all, ["items"], ["items", "drill"])).toEqual(["start"]);
  expect(nextStop(all, ["start", "items", "items.drill"])).toBeUndefined();
});
