/** What this server offers, asked once a page, and what time it has. */

import { type Api, call } from "./client";
import { useFetched } from "./fetched";

/** In milliseconds: how far the device's two clocks may part, and how soon the server may be asked again. */
const DRIFT = 2000;

let asked: Promise<Api["Catalogue"]> | undefined;
let levels: Api["LevelEntry"][] = [];
let lastAsked = 0;
let reading = { server: Date.now() / 1000, wall: Date.now(), steady: performance.now() };

async function ask(): Promise<Api["Catalogue"]> {
  lastAsked = performance.now();
  const answer = await call<Api["Catalogue"]>("GET", "/catalogue");
  reading = { server: answer.now, wall: Date.now(), steady: performance.now() };
  levels = answer.levels;
  return answer;
}

export function catalogue(): Promise<Api["Catalogue"]> {
  asked ??= ask().catch((error) => {
    asked = undefined;
    throw error;
  });
  return asked;
}

export const useCatalogue = () => useFetched(catalogue, []);

/** What people call a bot, such as "expert" or "gentle". A level has its name once the catalogue has come. */
export const botName = (bot: string) => levels.find((level) => level.bot === bot)?.name.toLowerCase() ?? bot;

/**
 * The server's clock, in seconds, which deadlines are set by.
 * A device's wall clock can be corrected, and its steady one stops in sleep. When they part, the server is asked again.
 */
export function serverTime(): number {
  const elapsed = performance.now() - reading.steady;
  const parted = Math.abs(Date.now() - reading.wall - elapsed) > DRIFT;
  if (parted && Math.abs(performance.now() - lastAsked) > DRIFT) ask().catch(() => {});
  return reading.server + elapsed / 1000;
}
