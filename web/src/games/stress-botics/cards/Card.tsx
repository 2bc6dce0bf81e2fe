import { classes, type Tip } from "@kit";
import { Fragment } from "preact";
import { Icon } from "../art/Glyph";
import { type Components, useBotics } from "../table";

export function cardTip({ cards, actions }: Components, id: string): Tip {
  const card = cards[id];
  const action = actions[card?.action ?? ""];
  return { title: card?.name, text: `${action?.text} ${card?.text}`, rule: action?.rule };
}

export const cardLabel = ({ cards }: Components, id: string) => `${cards[id]?.name}. ${cards[id]?.text}`;

/** An action card: its action, what boosts it, and what keeping it costs. With no id, a card's back. */
export function Card({ id }: { id?: string | null }) {
  const { cards, actions } = useBotics().components;
  const card = cards[id ?? ""];
  if (!card) return <span class="sb-card back" />;
  return (
    <span class={classes("sb-card", card.action, card.boosted && "boosted")} data-card={id} aria-hidden="true">
      <span class="sb-card-name">{actions[card.action]?.name}</span>
      <span class="sb-card-art">
        <Icon name={card.action} />
        <span class="sb-card-boost">{card.boosted ? "×2" : <Icon name={`${card.battery}-battery`} />}</span>
      </span>
      <span class="sb-card-keep">
        {card.keep.length > 0 && <Icon name="keep" />}
        {card.keep.slice(0, 2).map((cost, index) => (
          <Fragment key={index}>
            {index > 0 && "/"}
            {Object.entries(cost).map(([term, count]) => (
              <Fragment key={term}>
                {count > 1 && count}
                <Icon name={term} />
              </Fragment>
            ))}
          </Fragment>
        ))}
      </span>
    </span>
  );
}
