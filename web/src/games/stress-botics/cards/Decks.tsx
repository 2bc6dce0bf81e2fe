import { Touch } from "@kit";
import { counted, firstLegal, ownBot, useBotics } from "../table";
import { Card, cardLabel, cardTip } from "./Card";

export function Decks() {
  const table = useBotics();
  const { view, components } = table;
  const draws = ownBot(table)?.draws;
  return (
    <section class="sb-decks" aria-label="The decks" data-anchor="decks">
      <h2>Decks {draws !== undefined && <small>where you stand, you draw {draws}</small>}</h2>
      <div class="sb-deck-row">
        {Object.entries(components.actions).map(([id, { name }]) => {
          const { size = 0, top = null } = view.decks[id] ?? {};
          const action = table.decision?.kind === "draw" ? `draw ${id}` : firstLegal(table, `draw ${id}`);
          return (
            <div key={id} class="sb-deck" data-anchor={`deck-${id}`}>
              <Touch
                class="sb-holder"
                label={`${name} deck, ${counted(size, "card")}. ${top ? `On top: ${cardLabel(components, top)}` : ""}`}
                action={action}
                tip={top ? cardTip(components, top) : { title: `${name} deck`, text: "It is empty.", rule: "5.4" }}
              >
                {top ? <Card key={top} id={top} /> : <span class="sb-card empty">{name}</span>}
              </Touch>
              {table.legal(`draw two ${id}`) ? (
                <Touch class="sb-under" label={`${name} cards, and no others:`} action={`draw two ${id}`}>
                  take two
                </Touch>
              ) : (
                <span class="sb-under">{size} left</span>
              )}
            </div>
          );
        })}
      </div>
    </section>
  );
}
