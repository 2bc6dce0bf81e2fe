/** The shapes that the server sends for Stress Botics. The engine's `view.py`, `components.py` and `aids.py` explain them. */

import { type Action, type Table, useTable } from "@kit";

export type Amounts = Record<string, number>;
export type Letter = "A" | "B" | "C";

export interface Offer {
  cost: Amounts;
  gain: Amounts;
}

export interface ScoreLine {
  source: string;
  label: string;
  points: number;
}

export interface Bot {
  name: string;
  at: string;
  space: string;
  stress: number;
  shields: number;
  batteries: string[];
  boost: string | null;
  tanks: string[][];
  hazard: string[];
  filled: number[];
  markers: number;
  cargo: Letter[];
  deliveries: { ship: string; letter: Letter; cargo: string[]; points: number }[];
  captives: (string | null)[];
  items: (string | null)[];
  covered: string[];
  friendly: string[];
  slot: number;
  ready: boolean;
  speed: number;
  program_limit: number;
  battery_room: number;
  hand_limit: number;
  draws: number;
  hand: string[] | null;
  program: string[] | null;
  secondary: string | null;
  hand_size: number;
  program_size: number | null;
  score: number;
  score_sheet: ScoreLine[];
  parts: boolean[] | null;
}

export interface ShipState {
  step: number;
  demands: number;
  objective: string;
  letter: Letter | null;
  gone: boolean;
  markers: Record<Letter, number | null>;
}

export interface View {
  round: number;
  phase: string;
  order: number[];
  event: string | null;
  letters: Letter[];
  pressure: number;
  core: { side: "A" | "B"; tick: number; lava: number; exits: string[]; yield: Amounts; offers: Offer[] };
  vaults: Record<
    string,
    { flipped: boolean; loose: string[]; yield: Amounts | null; offers: Offer[]; blocked: boolean }
  >;
  tunnels: Record<string, string[]>;
  ships: Record<string, ShipState>;
  hatch: { tile: string; open: boolean; blocked: boolean };
  belt_spaces: { space: number; kind: string; box: boolean; elite: boolean }[];
  cylindroids: { kind: string; at: string }[];
  boxes: string[];
  elite: { at: string; hits: number } | null;
  alphabot: {
    vault: string;
    at: string;
    heading: string;
    shields: number;
    batteries: Amounts;
    tank: string[];
    delivered_by: number | null;
    damaged: boolean;
    next: string | null;
    control_room: number;
  };
  offers: {
    standby: string | null;
    server: (string | null)[];
    board: (string | null)[];
    loose: string[][];
    prices: Record<string, { cost: Amounts; discount: number }>;
  };
  decks: Record<string, { size: number; top: string | null }>;
  pending: {
    steps: { kind: string; seat: number; what?: string; count?: number }[];
    cargo: string[];
    turn: { card: string; doing: string; uses: number; boosted: boolean } | null;
  };
  bots: Bot[];
}

export interface Thing {
  name: string;
  text: string;
  rule: string;
}

export interface Place extends Thing {
  kind: string;
  sector: number | null;
  room: number | null;
  position?: number;
  row?: number;
  column?: number;
}

interface VaultSide {
  yields: { gain: Amounts; text: string }[];
  offers: (Offer & { text: string })[];
}

export interface ObjectiveLine {
  takes: string[];
  up_to: number;
  points: number;
  text: string;
}

export interface EventCard extends Thing {
  core: string;
  pressure: number;
  produce: string;
}

export interface Components {
  variant: "odyssey" | "base";
  places: Record<string, Place>;
  pathways: [string, string][];
  locks: [string, string][];
  core: { sides: Record<"A" | "B", { ticks: number; openings: number[] }> };
  vaults: Record<string, Thing & { colour: string | null; sells_items: boolean; front: VaultSide; back: VaultSide }>;
  ships: Record<
    string,
    Thing & { length: number; demands: number; letters: Record<Letter, { step: number; limit: number; text: string }> }
  >;
  objectives: Record<string, Thing & { lines: ObjectiveLine[]; most: number }>;
  secondaries: Record<string, Thing & { parts: { needs: Amounts; points: number; text: string }[] }>;
  cards: Record<string, Thing & { action: string; boosted: boolean; battery: string | null; keep: Amounts[] }>;
  events: Record<string, EventCard>;
  hatches: Record<string, Thing & { action: string; gain: Amounts }>;
  items: Record<string, Thing & { points: number; advanced: boolean }>;
  actions: Record<string, Thing>;
  cylindroids: Record<string, Thing>;
  terms: Record<string, Thing & { size?: number }>;
  numbers: {
    betabot: {
      shields: number;
      markers: number;
      tank_size: number;
      hazard_size: number;
      battery_room: number[];
      third_card: number;
      fourth_card: number;
      fast_from: number;
      track_boost_from: number;
      holds: string[][];
    };
    alphabot: { shields: number; damaged_at: number; tank: number; tracks: Amounts };
    deliveries: { manual_stress: number; automatic_stress: number };
    scoring: { both_parts: number; alphabot: number };
    belt: { a: string; b: string };
    elite: { hits: number };
  };
}

interface Approach {
  points: number | null;
  stress: number;
  within_limit: boolean;
}

export interface Window {
  letter: Letter;
  limit: number;
  status: "coming" | "now" | "passed" | "taken" | "closed";
  rounds: { earliest: number; likely: number; latest: number } | null;
  manual: Approach;
  automatic: Approach;
  checklist: { id: string; met: boolean; text: string }[];
  text: string;
}

export interface ShipPlan {
  ship: string;
  cargo: { points: number; most: number; lines: { have: number; points: number }[] };
  letters: Window[];
}

export interface Aids {
  advice: string;
  ships: ShipPlan[];
  secondary: { parts: { lacks: Amounts }[] };
}

export interface Detail {
  family: string;
  deck?: string;
  card?: string;
  item?: string;
  place?: string;
  thing?: string;
  seat?: number;
  ship?: string;
  goods?: string;
  tank?: string;
  to_tank?: string;
  index?: number;
  path?: string[];
  cost?: number;
  forced?: boolean;
}

export type Move = Action<Detail> & { detail: Detail };
export type BoticsTable = Table<View, Components, Aids, Detail>;

export const useBotics = () => useTable<View, Components, Aids, Detail>();

export const LETTERS: Letter[] = ["A", "B", "C"];

/** The legal actions of these families, or all of them. */
export function movesOf({ decision }: BoticsTable, ...families: string[]): Move[] {
  const moves = (decision?.actions ?? []) as Move[];
  return families.length ? moves.filter((move) => families.includes(move.detail.family)) : moves;
}

/** The first of these actions that is legal. */
export const firstLegal = (table: BoticsTable, ...names: string[]) => names.find(table.legal);

export const ownBot = ({ view, seat }: BoticsTable) => (seat === null ? undefined : view.bots[seat]);

/** The seat whose card is in play, or who is being asked. Nobody while all program at once. */
export function actingSeat(view: View): number | null {
  const step = view.pending.steps.at(-1);
  return step && step.kind !== "program" ? step.seat : null;
}

export function tally(things: string[]): Amounts {
  const amounts: Amounts = {};
  for (const thing of things) amounts[thing] = (amounts[thing] ?? 0) + 1;
  return amounts;
}

export const range = (length: number) => Array.from({ length }, (_, index) => index);

export const counted = (count: number, noun: string) => `${count} ${noun}${Math.abs(count) === 1 ? "" : "s"}`;

export const signed = (points: number) => String(points).replace("-", "−");

export const tipOf = (thing: Thing | undefined) => ({ title: thing?.name, text: thing?.text, rule: thing?.rule });

/** Amounts in words, for a screen reader. */
export function spelt({ terms }: Components, amounts: Amounts): string {
  const parts = Object.entries(amounts).map(([term, count]) => `${count} ${terms[term]?.name.toLowerCase()}`);
  return parts.join(", ") || "nothing";
}
