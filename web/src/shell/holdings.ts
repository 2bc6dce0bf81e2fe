/** The tokens that this browser holds. There are no accounts, so these are "my games". */

import { Store } from "../kit/store";
import { go, tableAddress } from "./router";
import { isKept, recall, remember } from "./storage";

/** One person's keys to one table. Seats opened from separate links stay in separate holdings. */
export interface Holding {
  id: string;
  /** Several when the device is passed between seats. */
  seats: string[];
  host?: string;
  watch?: string;
  /** The lobby's link. */
  invite?: string;
  /** One-use links, by seat. */
  invites?: Record<number, string>;
  /** One person plays all these seats, so no hand-over screen comes between them. */
  solo?: boolean;
}

function stored(): Holding[] {
  const found = recall<Holding[]>("holdings");
  return Array.isArray(found) ? found.filter((one) => typeof one?.id === "string" && Array.isArray(one.seats)) : [];
}

/** Newest first. */
export const holdings = new Store(stored());
addEventListener("storage", () => holdings.set(stored()));

const tokensOf = (holding: Holding) => [...holding.seats, holding.host, holding.watch].filter((token) => !!token);

export const mainToken = (holding: Holding) => tokensOf(holding)[0] ?? "";

export function findHolding(all: Holding[], id: string, token: string): Holding | undefined {
  // The watch link that a player hands out opens as a spectator, even on that player's own device.
  return all.find(
    (one) => one.id === id && (one.seats.includes(token) || one.host === token || mainToken(one) === token),
  );
}

function store(all: Holding[]): void {
  remember("holdings", all);
  holdings.set(stored());
}

function without(holding: Holding): Holding[] {
  const same = (one: Holding) => one.id === holding.id && mainToken(one) === mainToken(holding);
  return stored().filter((one) => !same(one));
}

export const forget = (holding: Holding) => store(without(holding));

export function keep(holding: Holding, change: Partial<Holding> = {}): Holding {
  const changed = { ...holding, ...change };
  store([changed, ...without(holding)]);
  return changed;
}

/** False where the browser refuses site storage, so that the keys last only as long as the page. */
export const keysAreKept = () => isKept("holdings");

/** Adds keys that come from elsewhere. Whatever this device already has for the same person stays. */
export function takeIn(arrivals: Holding[]): void {
  let all = stored();
  for (const arrival of arrivals.toReversed()) {
    const had = findHolding(all, arrival.id, mainToken(arrival));
    const seats = [...new Set([...(had?.seats ?? []), ...arrival.seats])];
    all = [{ ...arrival, ...had, seats }, ...all.filter((one) => one !== had)];
  }
  store(all);
}

/** A table and its rematches share their keys, so new ones go to every holding that had the old. */
export function replaceKeys(old: Holding, seats: string[], host: string | null): Holding {
  const renewed = (one: Holding): Holding => {
    const hadSeats = one.seats.some((token) => old.seats.includes(token));
    const hadHost = one.host !== undefined && one.host === old.host;
    return { ...one, ...(hadSeats && { seats }), ...(host !== null && (hadSeats || hadHost) && { host }) };
  };
  store(stored().map(renewed));
  return renewed(old);
}

/** Keep a holding and go to its table. With a change, the page's address is replaced, since its token may have ended. */
export function enter(holding: Holding, change?: Partial<Holding>): void {
  const kept = keep(holding, change);
  const token = mainToken(kept) || kept.invite;
  if (!mainToken(kept)) forget(kept);
  go(token ? tableAddress(kept.id, token) : "/", change !== undefined);
}
