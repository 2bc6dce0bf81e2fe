import { classes, type Tip, Touch, type TouchProps } from "@kit";
import { BackPattern, Illustration } from "../art/Illustration";
import { type CardFacts, type Components, copiesOf, type Side, tipOf, useHal } from "../table";

function cardTip(components: Components, card: string): Tip {
  const about = components.cards[card];
  const copies =
    about && about.count > 1 ? ` The deck has ${about.count}${about.count_house ? " (a house number)" : ""}.` : "";
  return { ...tipOf(about), text: `${about?.text}${copies}` };
}

/** As much of a card's name as its picture does not say. */
function titleOf({ systems }: Components, { kind, system, name }: CardFacts): string | undefined {
  if (kind === "malfunction") return systems[system ?? ""]?.name;
  if (kind === "repair" && system === "life") return "Life Repair";
  return { logic: "Logic", door: "Close door" }[kind] ?? name;
}

/** A card's face. Its size comes from the variable `--card`, which is its width. */
export function Face({ card }: { card: string }) {
  const { components } = useHal();
  const about = components.cards[card];
  return (
    <span class={classes("hal-face", about?.deck === "hal" ? "of-hal" : "of-crew")} data-card={card}>
      <Illustration card={card} />
      <span class="hal-face-title">{about ? titleOf(components, about) : card}</span>
    </span>
  );
}

export function Back({ side }: { side: Side }) {
  return (
    <span class={`hal-face back of-${side}`}>
      <BackPattern side={side} />
    </span>
  );
}

type CardProps = Partial<TouchProps> & { card: string; note?: string };

/** A face-up card that explains itself, and can be played if it is given an action. */
export function Card({ card, note, class: extra, label, children, ...touch }: CardProps) {
  const { components } = useHal();
  const name = label ?? components.cards[card]?.name ?? card;
  return (
    <Touch
      label={note ? `${name}, ${note}` : name}
      tip={cardTip(components, card)}
      class={classes("hal-card", extra)}
      {...touch}
    >
      <Face card={card} />
      {note && <span class="hal-card-note">{note}</span>}
      {children}
    </Touch>
  );
}

/** Each card with a key that lasts while it stays in the list, so that only newcomers animate. */
export function keyed(cards: readonly string[]): { card: string; key: string; place: number }[] {
  return cards.map((card, place) => ({
    card,
    place,
    key: `${card}/${copiesOf(card, cards.slice(0, place))}`,
  }));
}

/** Cards laid out to be read, each kind once with its count. */
export function CardRow({ cards, empty = "No cards" }: { cards: readonly string[]; empty?: string }) {
  const copies = (card: string) => copiesOf(card, cards);
  return (
    <div class="hal-row">
      {[...new Set(cards)].map((card) => (
        <Card key={card} card={card} note={copies(card) > 1 ? `× ${copies(card)}` : undefined} />
      ))}
      {cards.length === 0 && <span class="dim">{empty}</span>}
    </div>
  );
}
