/** Where on the board each action's control is, and so which panel a phone must bring forward. */

import { type BoticsTable, type Move, movesOf, ownBot } from "../table";

export type Panel = "planet" | "console" | "ships" | "you" | "rivals" | "log";

const HOMES: Record<string, Panel> = {
  draw: "planet",
  "draw-two": "planet",
  "ai-card": "console",
  steer: "console",
  repair: "console",
  store: "you",
  "store-one": "you",
  pay: "you",
  load: "you",
  "load-battery": "you",
  shift: "you",
  install: "you",
  capture: "you",
  "drop-cargo": "you",
  "slot-battery": "you",
};

const isOnConsole = ({ components }: BoticsTable, place = "") => {
  const found = components.places[place];
  return found?.row !== undefined || found?.kind === "hull";
};

/** The panel with the thing to touch. What has none is in the hand, or else gets a button in the tray. */
export function homeOf(table: BoticsTable, { detail }: Move): Panel | "hand" | "tray" {
  const { family, place, item } = detail;
  if (family === "program" || family === "discard") return "hand";
  if (family === "equip") return table.components.items[item ?? ""]?.advanced ? "ships" : "console";
  if (family === "force" && table.legal(`move ${place}`)) return "tray";
  if (family === "pick" && place) return isOnConsole(table, place) ? "console" : "planet";
  if (family === "move" || family === "force") return isOnConsole(table, place) ? "console" : "planet";
  return HOMES[family] ?? "tray";
}

const BY_KIND: Record<string, Panel> = { draw: "planet", program: "you", maintenance: "you", delivery: "ships" };

/** The panel that the viewer's decision needs, if it needs one. */
export function panelNeeded(table: BoticsTable): Panel | undefined {
  const kind = table.decision?.kind;
  if (!kind || table.decision?.forced) return undefined;
  if (BY_KIND[kind]) return BY_KIND[kind];
  const homes = movesOf(table).map((move) => homeOf(table, move));
  const here = isOnConsole(table, ownBot(table)?.at) ? "console" : "planet";
  if (homes.includes("ships")) return "ships";
  if (kind === "move" || (kind === "ability" && homes.includes("planet")))
    return homes.includes("planet") ? "planet" : here;
  if (["turn", "mine", "connect", "interact", "captive"].includes(kind)) return here;
  return homes.find((home) => home !== "tray" && home !== "hand");
}

const ANCHORS: [RegExp, Panel][] = [
  [/^(console|belt|alphabot|place-(console-.*|hatch|control|server))$/, "console"],
  [/^(planet|core|pressure|event|decks?|place|sector)(-|$)/, "planet"],
  [/^(ships?|planner|shop)(-|$)/, "ships"],
  [/^(rivals|seat)(-|$)/, "rivals"],
  [/^(program|slot|tanks?|batteries|boost|shields|stress|captives|items|cargo|secondary|score|hand)(-|$)/, "you"],
];

/** The panel in which a `data-anchor` lies. The tray and the phase are always in sight. */
export const panelOfAnchor = (anchor: string) => ANCHORS.find(([pattern]) => pattern.test(anchor))?.[1];
