import { useHolding } from "../holding";
import { actionsWhere, type CrewView, namesOf, useHal, usesCard } from "../table";
import { Card, keyed } from "./Card";

/** Empty places are outlined up to the hand limit, but not so many that the cards shrink. */
const MOST_OUTLINES = 7;
const NOT_FROM_THE_HAND = ["act", "take", "offer", "choose"];

/** The viewer's own cards, as a crew member. */
export function Hand({ member }: { member: CrewView }) {
  const table = useHal();
  const { held, toggle } = useHolding();
  const { view, decision } = table;
  const hand = member.hand ?? [];
  const limit = member.hand_limit ?? view.hand_limit;
  const places = Math.max(hand.length, Math.min(limit, MOST_OUTLINES));

  /** The one thing that a touch can mean, in a decision that asks for a card. */
  function actionOf(card: string): string | undefined {
    if (!decision || NOT_FROM_THE_HAND.includes(decision.kind)) return undefined;
    if (decision.kind === "spend") return `spend ${card}`;
    if (decision.kind === "give-more") return `give ${view.step.subject} ${card}`;
    return decision.kind === "answer" ? `give ${view.monolith} ${card}` : `discard ${card}`;
  }

  return (
    <section class="hal-hand" aria-label="Your hand" data-anchor="hand">
      <div class="hal-cards" style={{ "--held": places }}>
        {keyed(hand).map(({ card, key, place }) => {
          const action = actionOf(card);
          if (action) return <Card key={key} card={card} class="arrives" action={action} />;
          const uses = decision?.kind === "act" ? actionsWhere(table, (detail) => usesCard(detail, card)) : [];
          return (
            <Card
              key={key}
              card={card}
              class="arrives"
              leadsTo={namesOf(uses)}
              selected={held !== null && "place" in held && held.place === place}
              onTouch={() => toggle({ card, place })}
            />
          );
        })}
        {Array.from({ length: places - hand.length }, (_, gap) => (
          <span key={gap} class="hal-card gap" />
        ))}
      </div>
      <span class="visually-hidden">
        {hand.length} of at most {limit} cards
      </span>
    </section>
  );
}
