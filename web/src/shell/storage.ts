/** What this browser remembers. Where storage is refused or full, it is remembered until the page closes. */

import { Store } from "../kit/store";

const PREFIX = "odyssey.1.";
const unsaved = new Map<string, unknown>();

export function recall<Value>(key: string): Value | undefined {
  if (unsaved.has(key)) return unsaved.get(key) as Value;
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: string, value: unknown): void {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/** False for what will be forgotten when the page closes. */
export const isKept = (key: string) => !unsaved.has(key);

interface Preferences {
  name: string;
  sound: boolean;
  notifications: boolean;
  /** The ntfy topic that each table opened here alerts. */
  ntfy: { address: string; id: string } | null;
  /** The server's key for making tables, where it has one. */
  key: string;
}

export const preferences = new Store<Preferences>({
  name: "",
  sound: false,
  notifications: false,
  ntfy: null,
  key: "",
  ...recall<Preferences>("preferences"),
});

export function prefer(change: Partial<Preferences>): void {
  preferences.set({ ...preferences.value, ...change });
  remember("preferences", preferences.value);
}
