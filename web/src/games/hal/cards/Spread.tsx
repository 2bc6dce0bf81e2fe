import { actionsWhere, copiesOf, type Detail, isTrashed, nameOf, useHal } from "../table";
import { Card } from "./Card";

const GONE = "none left";
const SPREAD = ["take", "name", "choose"];

const cardOf = ({ card, hal_card }: Detail) => card ?? hal_card;

/** Cards laid over the ship to choose from: the discards in a Recover, every crew card for a Target, or an ability's. */
export function Spread() {
  const table = useHal();
  const { decision, view, aids } = table;
  const choices = actionsWhere(table, (detail) => SPREAD.includes(detail.verb) && cardOf(detail) !== undefined);
  if (!decision || choices.length === 0) return null;
  const { subject } = view.step;
  const isTarget = decision.kind === "name";

  function noteOn(card: string): string | undefined {
    if (!isTarget) {
      const copies = copiesOf(card, (decision?.kind === "take" ? view.crew_cards.discard : view.looking) ?? []);
      return copies > 1 ? `× ${copies}` : undefined;
    }
    if (isTrashed(table, card)) return GONE;
    const known = aids?.logic.find((entry) => entry.card === card);
    if (known?.places.some(({ seat, chance }) => seat === subject && chance >= 1)) return "certain";
    if (subject !== null && known?.claimed_by.includes(subject)) return "claimed";
    return known && !known.places.some(({ seat }) => seat === subject) ? "elsewhere" : undefined;
  }

  const place = choices[0]?.detail?.place;
  const heading = {
    name: `Which card does ${nameOf(view, subject ?? 0)} hold?`,
    take: "The crew's discards",
    choose: place ? `Which card goes number ${place} from the top?` : "Choose a card",
  }[decision.kind];
  return (
    <section class="hal-spread" aria-label={decision.prompt}>
      <h2 class="eyebrow">{heading}</h2>
      <div class="hal-row">
        {choices.map(({ name, detail }) => {
          const card = (detail && cardOf(detail)) ?? "";
          const note = noteOn(card);
          return <Card key={name} card={card} action={name} note={note} class={note === GONE ? "spent" : ""} />;
        })}
      </div>
    </section>
  );
}
