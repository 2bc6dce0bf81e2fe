/** What a game's folder gives the shell, and what the shell gives its board. */

import type { ComponentType } from "preact";

export interface Action<Detail = unknown> {
  name: string;
  label: string;
  /** A person must confirm this before the action is sent. */
  warning?: string | null;
  /** The action's certain effects, as short sentences. */
  preview?: string[] | null;
  detail?: Detail;
}

export interface Decision<Detail = unknown> {
  id: string | number;
  kind: string;
  prompt: string;
  /** Everyone can see that there is one answer, so the shell gives it. */
  forced: boolean;
  actions: Action<Detail>[];
}

export interface GameEvent {
  n: number;
  type: string;
  text?: string;
  [field: string]: unknown;
}

export interface Result {
  winners: number[];
  scores: number[];
  reason: string;
  text: string;
}

export interface Seat {
  /** What the game's log calls the seat. */
  role: string;
  /** What the person calls themselves, if they have said. */
  name: string | null;
  /** The bot that is playing the seat, if one is. */
  bot: string | null;
}

export interface Rule {
  number: string;
  section: string;
  text: string;
  house: boolean;
}

export type Rulebook = Rule[];

/** Why something cannot be done. */
export interface Refusal {
  message: string;
  rule?: string | null;
}

/** What one viewer knows of a table at one moment. */
export interface Scene<View = unknown, Components = unknown, Aids = unknown, Detail = unknown> {
  /** Null for a spectator. */
  seat: number | null;
  seats: Seat[];
  toAct: number[];
  /** Once the game is over, the view with every secret shown. */
  view: View;
  components: Components;
  /** Null where the table has none. They may trail the view by a moment. */
  aids: Aids | null;
  decision: Decision<Detail> | null;
  /** All that this viewer has seen happen, with talk and without what was undone. */
  events: GameEvent[];
  result: Result | null;
}

/** A scene in play: a board's props, and what `useTable()` gives any part of it. */
export interface Table<View = unknown, Components = unknown, Aids = unknown, Detail = unknown>
  extends Scene<View, Components, Aids, Detail> {
  /** The events that came with the latest change, for animation. Empty on opening or a jump. One array a change. */
  fresh: GameEvent[];
  rulebook: Rulebook;
  /** An action is on its way to the server. */
  busy: boolean;
  /** The legal action of that name, if there is one. */
  legal(name: string): Action<Detail> | undefined;
  /**
   * Take an action: a `warning` is confirmed first, and an illegal action shows why not. Resolves to whether it was
   * taken, once the next decision has arrived, so that calls can be chained.
   */
  act(name: string): Promise<boolean>;
  /** Why an action is not legal now. */
  why(name: string): Promise<Refusal>;
  /** Takes back the viewer's last step, and resolves as `act` does. Null where that cannot be done at once. */
  takeBack: (() => Promise<boolean>) | null;
  /** Null where this viewer can never talk. A refusal is shown, and resolves to false. */
  say: ((text: string) => Promise<boolean>) | null;
  /** Show a short message, with a link to its rule. Null takes it away. */
  notify(refusal: Refusal | null): void;
  /** Open the rules reference, at a rule if one is given. */
  showRules(rule?: string): void;
  /** Delay forced moves and the ending while an animation plays. Call what it returns to let go. */
  hold(): () => void;
  /** Something is holding the table. */
  held: boolean;
}

/** The default export of a game's `board.tsx`, which is fetched when a table of that game opens. */
export interface GameBoard<View = unknown, Components = unknown, Aids = unknown, Detail = unknown> {
  /** Lays out the whole play area, with `<Log>` and `<Talk>` wherever they suit it. */
  Board: ComponentType<Table<View, Components, Aids, Detail>>;
  /** What the others are deciding, for the top bar when it is not this viewer's turn. */
  waiting?(scene: Scene<View, Components, Aids, Detail>): string | null;
  /** The name of the variant in play, for the top bar, unless it is the usual one. */
  variant?(components: Components): string | undefined;
  /** More about the ending, such as a score sheet, shown under the result. */
  Ending?: ComponentType<Table<View, Components, Aids, Detail>>;
}

export type Options = Record<string, unknown>;

export interface SeatSetupProps {
  /** The game's components, once they have arrived. Before a table exists they are the built-in edition's. */
  components: unknown;
  seat: number;
  players: number;
  options: Options;
  setOptions(options: Options): void;
}

/** The default export of a game's `cover.tsx`. Every page loads it, so it must stay small. */
export interface GameCover {
  id: string;
  /** A class that overrides the variables in `styles/base.css` for this game's pages. */
  theme: string;
  /** Such as "3 to 5 players · 30 minutes". */
  facts: string;
  /** A decorative SVG for the front page, which fills a box of about 16:9. */
  Art: ComponentType;
  /** One-click games against bots. */
  quickStarts: { label: string; seat: number; players?: number; options?: Options }[];
  /** What to call a seat before the game starts. */
  seatRole(seat: number, players: number, options: Options): string;
  /** A control beside each seat at set-up, such as a choice of character. */
  SeatSetup?: ComponentType<SeatSetupProps>;
  /** The options that `SeatSetup` edits. The shell draws the others from the server's schema. */
  seatOptions?: string[];
  /** The options, made to fit a new player count. */
  fitOptions?(options: Options, players: number): Options;
}
