/** Claims in 2001's talk: which line waits for the viewer's answer, and the sentences that the buttons send. */

import {
  type Claim,
  type Components,
  type HalEvent,
  type HalTable,
  logicNumber,
  memberAt,
  nameOf,
  type Talked,
} from "./table";

/** One tap's worth of talk. Its claims go with it, so that no edition's names can get it misread. */
export interface Saying {
  text: string;
  /** Left out for a bare yes or no, whose claims follow from the question. */
  claims?: Claim[];
}

/** How many events back a short answer can reach, as in the game's own reader. */
const MEMORY = 60;
const YES_OR_NO = ["offer", "do", "dont", "meet", "shall", "plan"];
const QUESTIONS = ["query", "need", "why", "what-plan", "what-now", "what-need", ...YES_OR_NO];

/** A line that an earlier release stored has at most a `claim`. */
export const claimsOf = (event: Talked): Claim[] => event.claims ?? (event.claim ? [event.claim] : []);

export const isAddressedTo = (event: Talked, seat: number | null): boolean =>
  event.unclear_to === seat || claimsOf(event).some((claim) => claim.to === seat);

export interface Question {
  line: Talked;
  /** What it asks of the viewer. Empty for a question that names them and was not understood. */
  claims: Claim[];
}

/** The latest question put to a crew member by name, or else to the whole crew, unless they have spoken since. */
export function openQuestion(events: HalEvent[], seat: number | null): Question | undefined {
  if (!seat) return undefined;
  const lines = events
    .slice(-MEMORY)
    .filter((event) => event.type === "talk")
    .filter(({ banter }) => !banter);
  const unanswered = lines.slice(lines.findLastIndex((line) => line.seat === seat) + 1);
  const asking = (isAsked: (claim: Claim) => boolean) =>
    unanswered.map((line) => ({ line, claims: claimsOf(line).filter(isAsked) }));
  const byName = asking(({ kind, to }) => to === seat && QUESTIONS.includes(kind));
  const ofAnyone = asking(({ kind, to }) => to === undefined && kind === "query");
  return (
    byName.findLast(
      ({ line, claims }) => claims.length > 0 || (line.unclear_to === seat && line.text?.includes("?")),
    ) ?? ofAnyone.findLast(({ line, claims }) => claims.length > 0 && line.seat !== 0)
  );
}

function cardWords({ cards }: Components, card: string): string {
  const name = cards[card]?.name ?? card;
  return logicNumber(card) ? name : `${/^[AEIOU]/.test(name) ? "an" : "a"} ${name} card`;
}

/** One of the edition's ready-made claims, by its kind and the id of its card, space or action. */
export function saying({ components, view }: HalTable, kind: string, id: string, to?: number): Saying {
  const form = components.claims.find((one) => one.kind === kind);
  const key = kind === "meet" ? "space" : kind === "will" ? "action" : "card";
  const thing = key === "card" ? cardWords(components, id) : form?.choices.find((one) => one.id === id)?.label;
  const sentence = `${form?.name} ${thing}.`;
  return {
    text:
      to === undefined
        ? sentence
        : `${nameOf(view, to)}, ${kind === "meet" ? sentence.charAt(0).toLowerCase() + sentence.slice(1) : sentence}`,
    claims: [{ kind: kind as Claim["kind"], [key]: id, to }],
  };
}

const together = (sayings: Saying[]): Saying => ({
  text: sayings.map(({ text }) => text).join(" "),
  claims: sayings.flatMap(({ claims }) => claims ?? []),
});

/** One-tap answers, each with its label. Those about cards are true: a lie takes some typing. */
export function replies(table: HalTable, { line, claims }: Question): [label: string, saying: Saying][] {
  const last = claims.at(-1);
  const asker = line.seat;
  if (!last || asker === 0) return [];
  if (YES_OR_NO.includes(last.kind)) return ["Yes", "No"].map((word) => [word, { text: `${word}.` }]);
  const hand = memberAt(table.view, table.seat)?.hand ?? [];
  const asked = claims.flatMap(({ kind, card }) => (kind === last.kind && card ? [card] : []));
  const held = asked.length > 0 ? asked.filter((card) => hand.includes(card)) : hand.filter(logicNumber);
  const short = (cards: string[]) =>
    cards.map((card) => logicNumber(card) || table.components.cards[card]?.name).join(", ");
  const [first] = held;
  if (last.kind === "need" && first) {
    const text = `${nameOf(table.view, asker)}, I will bring you ${cardWords(table.components, first)}.`;
    return [["I will bring it", { text, claims: [{ kind: "will", action: `give ${asker} ${first}`, to: asker }] }]];
  }
  if (last.kind === "query" && first)
    return [[`I have ${short(held)}`, together(held.map((card) => saying(table, "have", card)))]];
  if (asked.length > 0) return [["I do not have it", together(asked.map((card) => saying(table, "lack", card)))]];
  if (last.kind !== "query") return [];
  const logic = Object.keys(table.components.cards).filter(logicNumber);
  return [
    ["No logic cards", { text: "I have no logic cards.", claims: logic.map((card) => ({ kind: "lack", card })) }],
  ];
}
