import { copiesOf, isTrashed, nameOf, useHal } from "../table";
import { Card } from "./Card";

const GONE = "none left";

/** Cards laid over the ship to choose from: the discards in a Recover, or every crew card for a Target. */
export function Spread() {
  const table = useHal();
  const { decision, view, aids } = table;
  if (decision?.kind !== "take" && decision?.kind !== "name") return null;
  const { subject } = view.step;
  const isTarget = decision.kind === "name";

  function noteOn(card: string): string | undefined {
    if (!isTarget) {
      const copies = copiesOf(card, view.crew_cards.discard ?? []);
      return copies > 1 ? `× ${copies}` : undefined;
    }
    if (isTrashed(table, card)) return GONE;
    const known = aids?.logic.find((entry) => entry.card === card);
    if (known?.places.some(({ seat, chance }) => seat === subject && chance >= 1)) return "certain";
    if (subject !== null && known?.claimed_by.includes(subject)) return "claimed";
    return known && !known.places.some(({ seat }) => seat === subject) ? "elsewhere" : undefined;
  }

  return (
    <section class="hal-spread" aria-label={decision.prompt}>
      <h2 class="eyebrow">
        {isTarget ? `Which card does ${nameOf(view, subject ?? 0)} hold?` : "The crew's discards"}
      </h2>
      <div class="hal-row">
        {decision.actions.map(({ name, detail }) => {
          const card = detail?.card ?? "";
          const note = noteOn(card);
          return <Card key={name} card={card} action={name} note={note} class={note === GONE ? "spent" : ""} />;
        })}
      </div>
    </section>
  );
}
