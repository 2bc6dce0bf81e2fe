import { useState } from "preact/hooks";
import { Icon } from "../art/Glyph";
import { glimpseIn } from "../glimpses";
import { useHal } from "../table";
import { Card, keyed } from "./Card";

export function Glimpse() {
  const { events, seat, decision, result } = useHal();
  const [dismissed, dismiss] = useState(0);
  const glimpse = glimpseIn(events, seat);
  if (!glimpse?.cards || glimpse.n === dismissed || result || decision?.kind === "choose") return null;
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
