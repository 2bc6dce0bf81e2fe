/** What a game's folder gives the shell, and what the shell gives its board. */

import type { ComponentType } from "preact";
import type { components } from "../api/schema";

type Api = components["schemas"];

/** A `warning` must be confirmed before the action is sent. The `preview` is its effects, as short sentences. */
export type Action<Detail = unknown> = Pick<Api["Action"], "name" | "label" | "warning" | "preview"> & {
  detail?: Detail;
};

export type Decision<Detail = unknown> = Pick<Api["Decision"], "kind" | "prompt" | "forced"> & {
  /** A lesson or a replay makes up its own. */
  id: Api["Decision"]["id"] | string;
  actions: Action<Detail>[];
};

/** An event of any game. */
export type GameEvent = Api["Event"];

/** What the table itself adds to a game's events. */
export type TableEvent = Pick<GameEvent, "n" | "text" | "seat"> & { type: "table" | "undo" };

export type Result = Api["Result"];

/** The types that a game declares, in its generated `facts.d.ts`. */
export interface Facts {
  View: unknown;
  Components: unknown;
  Aids: unknown;
  Detail: unknown;
  Event: GameEvent;
}

export interface Seat {
  /** What the game's log calls the seat. */
  role: string;
  /** What the person calls themselves, if they have said. */
  name: string | null;
  /** What people call the bot that is playing the seat, if one is. */
  bot: string | null;
}

export type Rule = Api["Rule"];

export type Rulebook = Rule[];

/** Why something cannot be done. */
export interface Refusal {
  message: string;
  rule?: string | null;
}

/** What a line of talk claims, and each claim in a few words. */
export interface Reading {
  claims: object[];
  readings: string[];
}

/** What this browser does with the lines that bots say only for fun. */
export interface Banter {
  shown: boolean;
  aloud: boolean;
}

/** What one viewer knows of a table at one moment. */
export interface Scene<Game extends Facts = Facts> {
  /** Null for a spectator. */
  seat: number | null;
  seats: Seat[];
  toAct: number[];
  /** Once the game is over, the view with every secret shown. */
  view: Game["View"];
  components: Game["Components"];
  /** Null where the table has none. They may trail the view by a moment. */
  aids: Game["Aids"] | null;
  decision: Decision<Game["Detail"]> | null;
  /** All that this viewer has seen happen, with talk and without what was undone. */
  events: Game["Event"][];
  result: Result | null;
}

/** A scene in play: a board's props, and what `useTable()` gives any part of it. */
export interface Table<Game extends Facts = Facts> extends Scene<Game> {
  /** The events that came with the latest change, for animation. Empty on opening or a jump. One array a change. */
  fresh: Game["Event"][];
  rulebook: Rulebook;
  /** An action is on its way to the server. */
  busy: boolean;
  /** The legal action of that name, if there is one. */
  legal(name: string): Action<Game["Detail"]> | undefined;
  /**
   * Take an action: a `warning` is confirmed first, and an illegal action shows why not. Resolves to whether it was
   * taken, once the next decision has arrived, so that calls can be chained.
   */
  act(name: string): Promise<boolean>;
  /** Why an action is not legal now. */
  why(name: string): Promise<Refusal>;
  /** Takes back the viewer's last step, and resolves as `act` does. Null where that cannot be done at once. */
  takeBack: (() => Promise<boolean>) | null;
  /**
   * Null where this viewer can never talk. A refusal is shown, and resolves to false. `claims` are stored in place of
   * those that the line would be read as.
   */
  say: ((text: string, claims?: object[]) => Promise<boolean>) | null;
  /** How a line would be read if it were said now. It resolves to null if that cannot be found out. */
  read: ((text: string) => Promise<Reading | null>) | null;
  /** While banter is not shown, it is left out of `events` and `fresh`. */
  banter: Banter;
  setBanter(change: Partial<Banter>): void;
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
export interface GameBoard<Game extends Facts = Facts> {
  /** Lays out the whole play area, with `<Log>` and `<Talk>` wherever they suit it. */
  Board: ComponentType<Table<Game>>;
  /** What the others are deciding, for the top bar when it is not this viewer's turn. */
  waiting?(scene: Scene<Game>): string | null;
  /** The name of the variant in play, for the top bar, unless it is the usual one. */
  variant?(components: Game["Components"]): string | undefined;
  /** More about the ending, such as a score sheet, shown under the result. */
  Ending?: ComponentType<Table<Game>>;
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
  seatRole(seat: number, players: number, options: Options, components: unknown): string;
  /** A control beside each seat at set-up, such as a choice of character. */
  SeatSetup?: ComponentType<SeatSetupProps>;
  /** The options that `SeatSetup` edits. The shell draws the others from the server's schema. */
  seatOptions?: string[];
  /** The options, made to fit a new player count or edition. */
  fitOptions?(options: Options, players: number, components: unknown): Options;
}
