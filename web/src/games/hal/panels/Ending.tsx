import { Portrait } from "../art/Astronaut";
import { EyePortrait } from "../art/Lens";
import { CardRow } from "../cards/Card";
import { type HalTable, useHal } from "../table";

function tally({ events, view, components }: HalTable): [figure: string | number, what: string][] {
  const ofType = (type: string) => events.filter((event) => event.type === type);
  const targets = ofType("target");
  return [
    [ofType("turn").length, "turns"],
    [`${view.disconnects} of ${components.limits.disconnects_to_win}`, "disconnects"],
    [ofType("spend").reduce((sum, event) => sum + Number(event.removed), 0), "repaired"],
    [`${targets.filter((event) => event.hit).length} of ${targets.length}`, "targets hit"],
  ];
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
        <CardRow cards={hal.hidden ?? []} empty="Nothing" />
      </div>
      {crew.map((member) => (
        <div key={member.seat} class="hal-reveal">
          <span>
            <Portrait character={member.character} /> {member.name}
          </span>
          <CardRow cards={member.hand ?? []} />
        </div>
      ))}
      <p class="dim">Close this to see the decks and discards, and where every logic card lay.</p>
    </div>
  );
}
