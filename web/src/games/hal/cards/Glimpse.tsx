import { useState } from "preact/hooks";
import { Icon } from "../art/Glyph";
import { type HalEvent, type Looked, useHal } from "../table";
import { Card, keyed } from "./Card";

/** The cards that an ability last showed this viewer, until that turn is over. */
export function glimpseIn(events: HalEvent[], seat: number | null): Looked | undefined {
  const turn = events.slice(events.findLastIndex(({ type }) => type === "turn") + 1);
  const looks = turn.filter((event): event is Looked => event.type === "look" || event.type === "reveal");
  return looks.findLast(({ cards, owner }) => cards?.length && owner !== seat);
}

export function Glimpse() {
  const { events, seat, view, decision } = useHal();
  const [dismissed, dismiss] = useState(0);
  const glimpse = glimpseIn(events, seat);
  if (!glimpse?.cards || glimpse.n === dismissed || view.result || decision?.kind === "choose") return null;
  return (
    <section class="hal-glimpse" aria-label="Cards that you were shown">
      <div class="hal-row">
        {keyed(glimpse.cards).map(({ card, key }) => (
          <Card key={key} card={card} />
        ))}
      </div>
      <p>{glimpse.text}</p>
      <button type="button" class="hal-chip" aria-label="Put them away" onClick={() => dismiss(glimpse.n)}>
        <Icon name="cross" />
      </button>
    </section>
  );
}
