import { useMedia } from "@kit";
import { lookOf, Portrait } from "../art/Astronaut";
import { EyePortrait } from "../art/Lens";
import { CardRow } from "../cards/Card";
import { copiesOf, type HalTable, useHal } from "../table";

function tally({ events, view, components }: HalTable): [figure: string | number, what: string][] {
  const targets = events.filter((event) => event.type === "target");
  const spent = events.filter((event) => event.type === "spend");
  return [
    [events.filter(({ type }) => type === "turn").length, "turns"],
    [`${view.disconnects} of ${components.limits.disconnects_to_win}`, "disconnects"],
    [spent.reduce((sum, { removed }) => sum + removed, 0), "repaired"],
    [`${targets.filter((event) => event.hit).length} of ${targets.length}`, "targets hit"],
  ];
}

/** A hand as its cards, or as their names where five rows of cards would not fit. */
function Held({ cards, empty }: { cards: string[]; empty: string }) {
  const { components } = useHal();
  const isRoomy = useMedia("(min-width: 760px) and (min-height: 860px)");
  if (isRoomy || cards.length === 0) return <CardRow cards={cards} empty={empty} />;
  return (
    <ul class="hal-named">
      {[...new Set(cards)].map((card) => (
        <li key={card} class={`of-${components.cards[card]?.deck}`} data-card={card}>
          {components.cards[card]?.name}
          {copiesOf(card, cards) > 1 && ` × ${copiesOf(card, cards)}`}
        </li>
      ))}
    </ul>
  );
}

/** Every secret, once the game is over. */
export function Ending() {
  const table = useHal();
  const { hal, crew, result } = table.view;
  return (
    <div class="hal-ending">
      <dl class="hal-tally">
        {tally(table).map(([figure, what]) => (
          <div key={what}>
            <dt class="eyebrow">{what}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <div class="hal-reveal">
        <span>
          <EyePortrait power={result?.winners.includes(0) ? 1 : 0.04} /> HAL hid
        </span>
        <Held cards={hal.hidden ?? []} empty="Nothing" />
      </div>
      {crew.map((member) => (
        <div key={member.seat} class="hal-reveal">
          <span>
            <Portrait {...lookOf(table.components.characters, member.character)} /> {member.name}
          </span>
          <Held cards={member.hand ?? []} empty="No cards" />
        </div>
      ))}
      <p class="dim">Close this to see the decks and discards, and where every logic card lay.</p>
    </div>
  );
}
