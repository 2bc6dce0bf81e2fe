/**
 * Trading a token for new keys. The reply is the only copy of them, and the token may have ended by the time it is
 * lost. So the request is written down first, with a secret that gets the same reply again, even after a reload.
 */

import { type Api, ApiError, backoff, pause, tableCall } from "../api/client";
import { Store } from "../kit/store";
import { enter, type Holding, keep, replaceKeys } from "../shell/holdings";
import { recall, remember } from "../shell/storage";

interface Trade {
  holding: Holding;
  token: string;
  path: "/join" | "/token";
  body: Api["Join"];
}

export const tradeUnderWay = new Store<{ id: string; problem?: string } | null>(null);

/** The table at which this page has just signed the other devices out. */
export const signedOutAt = new Store<string | null>(null);

const newSecret = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

async function send({ holding: { id }, token, path, body }: Trade): Promise<Api["Seated"]> {
  for (let failures = 0; ; failures++) {
    try {
      return await tableCall(id, token)<Api["Seated"]>("POST", path, body);
    } catch (error) {
      if (!(error instanceof ApiError && error.passing)) throw error;
      tradeUnderWay.set({ id, problem: `${error.message} Still trying.` });
      await pause(error.retryAfter || backoff(failures));
    }
  }
}

async function carryOut(trade: Trade): Promise<void> {
  const { holding, path } = trade;
  remember(`trade.${holding.id}`, trade);
  tradeUnderWay.set({ id: holding.id });
  try {
    const { tokens, host_token } = await send(trade);
    const kept =
      path === "/token"
        ? replaceKeys(holding, tokens, host_token)
        : keep(holding, { seats: [...new Set([...holding.seats, ...tokens])], host: host_token ?? holding.host });
    if (path === "/token") signedOutAt.set(holding.id);
    if (location.pathname === `/t/${holding.id}`) enter(kept, {});
  } finally {
    remember(`trade.${holding.id}`, undefined);
    tradeUnderWay.set(null);
  }
}

/** Takes a seat, and goes to it. */
export const join = (holding: Holding, token: string, wish: Api["Join"]) =>
  carryOut({ holding, token, path: "/join", body: { ...wish, secret: newSecret() } });

/** Ends this person's keys on every other device, and brings new ones for all that they hold to this one. */
export const signOthersOut = (holding: Holding, token: string) =>
  carryOut({ holding, token, path: "/token", body: { secret: newSecret() } });

/** Takes up a trade that a reload cut off. If it is refused, the page shows why its link does not work. */
export function finishTrade(id: string): void {
  const trade = recall<Trade>(`trade.${id}`);
  if (trade && tradeUnderWay.value?.id !== id) carryOut(trade).catch(() => {});
}
