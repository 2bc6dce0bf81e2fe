/** What to touch now, and what the others are doing. The top bar has the question itself. */

import type { Scene } from "@kit";
import { actingSeat, type BoticsTable, type Facts, movesOf, ownBot } from "../table";

const DOING: Record<string, string> = {
  draw: "is drawing cards",
  turn: "is deciding whether to reveal a card",
  gain: "is stowing a gain",
  pay: "is paying",
  fate: "has beaten a cylindroid",
  discount: "is buying an item",
  install: "is installing an item",
  reward: "has repaired Alphabot",
  delivery: "is delivering",
  relief: "is delivering",
  load: "is loading a ship",
  maintain: "is doing maintenance",
  discard: "is discarding",
  ability: "is using an ability",
  "free-action": "is taking a free action",
};

export function waiting({ view, components, toAct }: Scene<Facts>): string | null {
  const step = view.pending.steps.at(-1);
  if (!step) return null;
  if (step.kind === "program") {
    const names = toAct.map((seat) => view.bots[seat]?.name ?? "");
    return names.length
      ? `${new Intl.ListFormat("en-GB").format(names)} ${names.length > 1 ? "are" : "is"} programming.`
      : null;
  }
  const card = components.cards[view.pending.turn?.card ?? ""];
  return `${view.bots[actingSeat(view) ?? 0]?.name} ${DOING[step.kind] ?? `is playing ${card?.name}`}.`;
}

const HOW: Record<string, string> = {
  draw: "Touch a lit deck to take its top card.",
  turn: "Your next card is up. A card that you take back stays in your hand, for free.",
  finish: "A discarded card goes under its deck. A kept one returns to your hand.",
  store: "Touch a lit tank. Lava melts whatever shares its tank, except exomatter.",
  pay: "Touch what you will pay with, in its tank.",
  fate: "To capture it, touch a lit holding space. Or choose here.",
  install: "Touch one of your lit item slots.",
  relief: "Touch the cargo card to give up. You can never deliver at its letter again.",
  load: "Load it all, or touch goods in your tanks one by one. Then send.",
  discard: "Touch a card in your hand to discard it.",
};

function maintenance(table: BoticsTable): string {
  const steps = [
    movesOf(table, "shift").length > 0 && "To shift a resource, touch it and then a tank.",
    movesOf(table, "slot-battery").length > 0 && "Touching a battery puts it in your boost slot, and ends this step.",
  ];
  return steps.filter(Boolean).join(" ") || "Convert what you like, then finish.";
}

export function coaching(table: BoticsTable): string {
  const { decision, result } = table;
  if (!decision) return result?.text ?? waiting(table) ?? "";
  const has = (...families: string[]) => movesOf(table, ...families).length > 0;
  if (decision.kind === "maintenance") return maintenance(table);
  if (decision.kind === "program") {
    if (!has("program")) return ownBot(table)?.program_size ? "Your program is full." : "You have no card to program.";
    return "Touch cards in your hand, in the order that you will play them.";
  }
  if (decision.kind === "ability") return decision.prompt;
  if (has("force")) return "Touch a lit space. Numbers are move points, and a cracked shield is damage.";
  if (has("move")) return "Touch a lit space to move there. Its number is the move points that it takes.";
  if (has("ai-card")) return "Touch a lit option in Alphabot's hull, or a deck to draw from her server.";
  if (has("equip")) return "Touch a lit advanced item to buy it, or choose here.";
  if (decision.kind === "choose" && has("draw")) return HOW.draw ?? "";
  const canOnlyEnd = movesOf(table).length === movesOf(table, "keep", "discard-played").length;
  return (canOnlyEnd ? HOW.finish : HOW[decision.kind]) ?? "Choose here, or touch what is lit on the board.";
}
