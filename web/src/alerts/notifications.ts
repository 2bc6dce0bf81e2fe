/** This browser's own notifications. All go through the service worker, which is the only way on a phone. */

import type { Api } from "../api/client";

/** Why this browser can show none, if so. */
export function notificationsBarred(): string | null {
  if (!isSecureContext) return "Browsers show notifications only for sites on HTTPS, and this one is not.";
  if ("Notification" in window && "serviceWorker" in navigator) return null;
  // Only Safari on an iPhone or iPad has `standalone`.
  return "standalone" in navigator
    ? "An iPhone or iPad shows them only for an installed site. Choose Share, then Add to Home Screen, and carry your games there."
    : "This browser shows no notifications, at least in a private window.";
}

export const mayNotify = () => !notificationsBarred() && Notification.permission === "granted";

export async function askToNotify(): Promise<void> {
  if ((await Notification.requestPermission()) !== "granted")
    throw new Error("This browser is blocking notifications from this site. Allow them in its site settings.");
}

async function worker(): Promise<ServiceWorkerRegistration> {
  await navigator.serviceWorker.register("/service-worker.js");
  return navigator.serviceWorker.ready;
}

let lastChange: Promise<unknown> = Promise.resolve();

/** One change at a time, so that a slow dismissal never takes away a later notification. */
function inTurn(change: (registration: ServiceWorkerRegistration) => Promise<void>): Promise<void> {
  const changed = lastChange.then(worker).then(change);
  lastChange = changed.catch(() => {});
  return changed;
}

/** A table has one notification at a time, whether from this page or from a push. */
export function notify(table: string, title: string): Promise<void> {
  const look = { icon: "/icons/192.png", badge: "/icons/badge.png" };
  return inTurn((registration) => registration.showNotification(title, { ...look, tag: table, data: `/t/${table}` }));
}

export function dismiss(table: string): Promise<void> {
  return inTurn(async (registration) => {
    for (const shown of await registration.getNotifications({ tag: table })) shown.close();
  });
}

function asText(key: ArrayBuffer | null): string {
  const text = btoa(String.fromCharCode(...new Uint8Array(key ?? new ArrayBuffer(0))));
  return text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Where the server can push to this browser. */
export async function pushAddress(serverKey: string): Promise<Api["Subscribe"]> {
  const { pushManager } = await worker();
  try {
    const old = await pushManager.getSubscription();
    if (old && asText(old.options.applicationServerKey) !== serverKey) await old.unsubscribe();
    const made = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: serverKey });
    const keys = { p256dh: asText(made.getKey("p256dh")), auth: asText(made.getKey("auth")) };
    return { kind: "push", address: made.endpoint, server_key: serverKey, ...keys };
  } catch {
    throw new Error("This browser has no push service that it can reach.");
  }
}

/** Other tables learn of it from the push service, when they next try. */
export async function stopPushes(): Promise<void> {
  await (await (await worker()).pushManager?.getSubscription())?.unsubscribe();
}
