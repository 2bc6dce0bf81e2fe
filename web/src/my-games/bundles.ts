/** All of one browser's games as a file or as a link, and reading either back. */

import type { Holding } from "../shell/holdings";
import { isKey, keyIn } from "../shell/keys";
import { isOutcome } from "./outcomes";
import type { Results } from "./results";

export interface Bundle {
  games: Holding[];
  results: Results;
}

const FORMAT = "odyssey-my-games";
const VERSION = 1;
const MOST_GAMES = 10_000;

export const asFile = (bundle: Bundle, server: string) =>
  JSON.stringify({ format: FORMAT, version: VERSION, server, ...bundle }, null, 1);

/** Keys alone, and tersely, so that a QR code holds several games. They follow the #, which no server is sent. */
export function asPath(games: Holding[]): string {
  const packed = games.map(({ id, seats, host, watch, invite }) =>
    [id, seats.join("+"), host, watch, invite].join("."),
  );
  return `/games#${packed.map((game) => game.replace(/\.+$/, "")).join("~")}`;
}

/** Only what has the form of a key is taken. */
function cleaned(found: Partial<Record<keyof Holding, unknown>> | null): Holding {
  const { id, seats, host, watch, invite, invites, solo } = found ?? {};
  const keys = Object.entries({ host, watch, invite }).filter(([, key]) => key !== undefined && key !== "");
  const isWhole = Array.isArray(seats) && [...seats, ...keys.map(([, key]) => key)].every(isKey);
  if (typeof id !== "string" || !/^[\w-]{1,40}$/.test(id) || !isWhole || !(seats.length || host || watch))
    throw new Error("A game in it is damaged or cut short. Copy all of it again.");
  const unused = Object.entries(invites ?? {}).filter(([, key]) => isKey(key));
  return {
    id,
    seats,
    ...Object.fromEntries(keys),
    ...(unused.length > 0 && { invites: Object.fromEntries(unused) }),
    ...(solo === true && { solo }),
  };
}

function checked(games: Parameters<typeof cleaned>[0][]): Holding[] {
  if (games.length > MOST_GAMES) throw new Error(`It holds ${games.length} games, and the limit is ${MOST_GAMES}.`);
  return games.map(cleaned);
}

/** Reads what follows a link's #. Throws, with the cause, if it cannot. */
export function fromLink(hash: string): Bundle {
  const games = keyIn(hash.replace(/\s/g, ""))
    .split("~")
    .map((game) => game.split("."))
    .map(([id, seats, host, watch, invite]) => ({ id, seats: seats ? seats.split("+") : [], host, watch, invite }));
  return { games: checked(games), results: {} };
}

function parsed(text: string) {
  try {
    return JSON.parse(text.trim());
  } catch {
    return null;
  }
}

/** Throws, with the cause, if the text is no such file. */
export function fromFile(text: string): Bundle {
  const file = parsed(text);
  if (file?.steps) throw new Error("It is one game's record, which opens under Replays.");
  if (file?.format !== FORMAT) throw new Error("It is not a whole file from “Save all my games”.");
  if (file.version !== VERSION) throw new Error("A newer version of Odyssey Table saved it.");
  if (!Array.isArray(file.games)) throw new Error("Its list of games is missing.");
  const results = Object.entries(file.results ?? {}).filter(([, outcome]) => isOutcome(outcome));
  return { games: checked(file.games), results: Object.fromEntries(results) as Results };
}
