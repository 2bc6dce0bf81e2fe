import { expect, test } from "vitest";
import { asFile, asPath, fromFile, fromLink } from "./bundles";

const key = (letter: string) => `-_${letter.repeat(30)}`;
const games = [
  { id: "shared", seats: [key("a"), key("b")], host: key("c"), watch: key("d") },
  { id: "lobby", seats: [], host: key("e"), invite: key("f") },
  { id: "guest", seats: [key("g")] },
];
const results = { "old 1": { game: "2001", role: "HAL", won: true, company: ["Zoë"] } };
const hash = asPath(games).split("#")[1] as string;

test("a link carries every key, even wrapped by a mail program or followed by a full stop", () => {
  expect(fromLink(hash).games).toEqual(games);
  expect(fromLink(` ${hash.slice(0, 70)}\r\n${hash.slice(70)}).`).games).toEqual(games);
});

test("a link that is cut off inside a key is refused", () => {
  expect(() => fromLink(hash.slice(0, -1))).toThrow("cut short");
  expect(() => fromLink("shared")).toThrow("cut short");
});

test("a file also carries results and unused invitations, however its lines end", () => {
  const bundle = { games: [{ ...games[0], id: "x", seats: [], invites: { 2: key("h") }, solo: true }], results };
  const text = asFile(bundle, "https://example.org");
  expect(fromFile(text)).toEqual(bundle);
  expect(fromFile(`\ufeff${text.replaceAll("\n", "\r\n")}\r\n`)).toEqual(bundle);
});

test.each([
  ["", "not a whole file"],
  ["[]", "not a whole file"],
  [asFile({ games, results }, "").slice(0, 200), "not a whole file"],
  ['{"format": "odyssey-record", "steps": []}', "under Replays"],
  ['{"format": "odyssey-my-games", "version": 2}', "newer version"],
  ['{"format": "odyssey-my-games", "version": 1, "games": [null]}', "damaged"],
  [asFile({ games: [{ id: "../x", seats: [key("a")] }], results }, ""), "damaged"],
  [asFile({ games: Array(10_001).fill(games[2]), results }, ""), "the limit is 10000"],
])("wrong file %# is refused with its cause", (text, cause) => {
  expect(() => fromFile(text)).toThrow(cause);
});
