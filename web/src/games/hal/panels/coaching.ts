import { actionsWhere, counted, type Detail, type HalTable, memberAt, nameOf } from "../table";

const CLOSE_TO_LOSING = 2;

const BY_KIND: Record<string, string> = {
  show: "Touch a hidden card to show it. The crew plan around what they see, so keep your surprises hidden.",
  play: "Touch a lit card to play it. Malfunctions bring you nearer to winning; the other cards slow the crew down.",
  "pick-scan": "Touch a crew member. They choose which card to lose.",
  "pick-target": "Touch a crew member, then name a card. What have you heard them say?",
  name: "Touch the card that you think they hold.",
  "hal-discard": "A circuit is out. Touch the card that you will do without.",
  spend: "Touch each repair card that you want to spend.",
  take: "Touch the card that you want back.",
  answer: "Touch a card to hand it over. Only the two of you see it.",
  "give-more": "Touch another card to hand it over too.",
  offer: "Your ability has been set off.",
  scanned: "Touch the card that you can best spare. Everyone will see it.",
  sift: "Touch the card that you can best spare.",
  "over-limit": "Too many cards. Touch one to discard it, face down.",
};

function crewTurn(table: HalTable): string {
  const can = (verb: string) => actionsWhere(table, (detail) => detail.verb === verb).length > 0;
  if (can("disconnect")) return "You hold a run in the core. Touch HAL's eye to pull a circuit.";
  if (!can("move")) {
    const canPlay = ["give", "repair", "open", "cancel", "recover"].some(can);
    const ending = can("draw") ? "draw from the crew's deck" : "end your turn";
    if (!canPlay && (can("use") || can("by-hand"))) return `Use your ability, or ${ending}.`;
    return canPlay ? `Touch a lit card to use it, or ${ending}.` : `Nothing more to do here: ${ending}.`;
  }
  const life = table.view.systems.life;
  if (life && life.malfunctions > 0 && life.threshold - life.malfunctions <= CLOSE_TO_LOSING) {
    return `Life support is at ${life.malfunctions} of ${life.threshold}. Someone must repair it in the pod soon, or HAL wins.`;
  }
  const isFirstTurn = !table.events.some((event) => event.type === "move" && event.seat === table.seat);
  if (isFirstTurn) return "Touch a lit room to move there. Each shows what you can draw in it.";
  return `Touch a lit room to move up to ${counted(memberAt(table.view, table.seat)?.speed ?? 0, "space")}, or stay and act here.`;
}

function thingToChoose(detail?: Detail): string {
  if (detail?.seat !== undefined) return "a lit teammate";
  if (detail?.system) return "a lit gauge";
  return detail?.space ? "a lit room" : detail?.door ? "a lit door" : "one of the cards laid over the ship";
}

/** One sentence on how to answer the decision by touch, or on what the table is waiting for. */
export function coaching(table: HalTable): string {
  const { decision, view, seat, result } = table;
  // A game that is resigned or abandoned keeps its pending step.
  if (result && !view.result) return result.text;
  if (decision?.kind === "act") return crewTurn(table);
  if (decision?.kind === "choose") return `Touch ${thingToChoose(decision.actions[0]?.detail)}.`;
  if (decision?.kind === "spend" && decision.actions.length === 1 && table.legal("done"))
    return "You have nothing more to spend.";
  if (table.legal("pass")) return "You have no card that can be played.";
  if (decision) return BY_KIND[decision.kind] ?? decision.prompt;
  if (view.result || view.turn === "crew") return view.step.text;
  const next = view.monolith === seat ? "you" : nameOf(view, view.monolith);
  const opening = view.opening_turns ? `${counted(view.opening_turns, "more opening turn")} for HAL, then ` : "";
  return `${view.step.text} Next: ${opening}${next}.`;
}
