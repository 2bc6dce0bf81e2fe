/** One game's draft. It is saved in this browser at every change, before the server hears of it. */

import { type Api, call } from "../api/client";
import { Store } from "../kit/store";
import { isKept, preferences, recall, remember } from "../shell/storage";
import { changed, keyOf, type Path, type Table, type Value } from "./values";

export interface Draft {
  values: Table;
  /** The pages of the checklist that have been ticked off. */
  ticked: string[];
}

const MOST_UNDOS = 200;
const storageKey = (game: string) => `draft.${game}`;

export const savedDraft = (game: string) => recall<Draft>(storageKey(game));

export function askEditor<Answer>(game: string, what: string, body: unknown, timeout?: number): Promise<Answer> {
  const token = preferences.value.key.trim();
  return call<Answer>("POST", `/games/${encodeURIComponent(game)}/editor/${what}`, { token, body, timeout });
}

export const checkDraft = (game: string, values: Table) => askEditor<Api["Verdict"]>(game, "check", { values });

export class DraftBook extends Store<Draft> {
  private past: Draft[];
  private lastTyped: string | null = null;

  constructor(
    readonly game: string,
    builtIn: Table,
  ) {
    super(savedDraft(game) ?? { values: builtIn, ticked: [] });
    const replaced = recall<Draft>(`${storageKey(game)}.replaced`);
    this.past = replaced ? [replaced] : [];
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  /** False where the browser refuses to store it. */
  get isKept(): boolean {
    return isKept(storageKey(this.game));
  }

  /** Letters typed one after another into one field are one step to undo. */
  put(path: Path, value?: Value, typing = false): void {
    const typed = typing ? keyOf(path) : null;
    if (!typed || typed !== this.lastTyped) this.past = [...this.past.slice(1 - MOST_UNDOS), this.value];
    this.lastTyped = typed;
    this.save({ ...this.value, values: changed(this.value.values, path, value) });
  }

  tick(page: string): void {
    this.save({ ...this.value, ticked: [...new Set([...this.value.ticked, page])] });
  }

  /** The draft that this replaces is stored too, so that Undo brings it back even after a reload. */
  replace(draft: Draft): void {
    remember(`${storageKey(this.game)}.replaced`, this.value);
    this.past.push(this.value);
    this.lastTyped = null;
    this.save(draft);
  }

  undo(): void {
    const before = this.past.pop();
    this.lastTyped = null;
    if (!before) return;
    // Undoing further than this page remembers swaps the two stored drafts, and so loses neither.
    if (!this.past.length && recall(`${storageKey(this.game)}.replaced`))
      remember(`${storageKey(this.game)}.replaced`, this.value);
    this.save(before);
  }

  /** Takes up what another tab has typed, which the next change here would otherwise overwrite. */
  follow(): () => void {
    const catchUp = (event: StorageEvent) =>
      event.key?.endsWith(storageKey(this.game)) && this.set(savedDraft(this.game) ?? this.value);
    addEventListener("storage", catchUp);
    return () => removeEventListener("storage", catchUp);
  }

  private save(draft: Draft): void {
    remember(storageKey(this.game), draft);
    this.set(draft);
  }
}
