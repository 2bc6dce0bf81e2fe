/** Where the server alerts the people on this device. Its pushes and its ntfy topic go along to each table it opens. */

import { useEffect } from "preact/hooks";
import type { Api } from "../api/client";
import type { Sitting } from "../live/sitting";
import { preferences } from "../shell/storage";
import { mayNotify, pushAddress } from "./notifications";

const seatLinks = ({ links }: Sitting) => links.filter((link) => link.state.value.table?.role === "seat");

export const alertsAt = ({ link }: Sitting) => link.call<Api["Alerts"]>("GET", "/alerts");

/** Returns its id. Subscribing again changes nothing. */
export async function subscribe(sitting: Sitting, place: Api["Subscribe"]): Promise<string> {
  let id = "";
  for (const link of seatLinks(sitting)) ({ id } = await link.call<Api["Subscribed"]>("POST", "/alerts", place));
  return id;
}

export async function unsubscribe(sitting: Sitting, id: string): Promise<void> {
  for (const link of seatLinks(sitting)) await link.call("DELETE", `/alerts/${id}`);
}

export async function subscribeToPushes(sitting: Sitting): Promise<string> {
  const { push_key } = await alertsAt(sitting);
  if (push_key === null) throw new Error("This server sends no alerts.");
  return subscribe(sitting, await pushAddress(push_key));
}

/** A browser may change its push address at any time, so each visit gives it afresh. The dialog shows any failure. */
export function useStandingAlerts(sitting: Sitting): void {
  const tokens = seatLinks(sitting).map((link) => link.token);
  useEffect(() => {
    const { notifications, ntfy } = preferences.value;
    if (tokens.length === 0) return;
    void Promise.allSettled([
      notifications && mayNotify() && subscribeToPushes(sitting),
      ntfy && subscribe(sitting, { kind: "ntfy", address: ntfy.address }),
    ]);
  }, [tokens.join()]);
}
