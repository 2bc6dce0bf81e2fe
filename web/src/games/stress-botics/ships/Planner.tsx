import { classes, Dialog, RuleLink } from "@kit";
import { Figure, Vessel } from "../art/figures";
import { Icon } from "../art/Glyph";
import { type CargoLine, folded, routeOf, useBotics, type Window } from "../table";
import { Wanted } from "./Ships";

function when({ status, rounds }: Window): string {
  if (status !== "coming")
    return { now: "Here now", passed: "Passed", taken: "Taken", closed: "Closed to you" }[status];
  if (!rounds) return "A long way off";
  const spread = rounds.earliest < rounds.latest ? ` (${rounds.earliest} to ${rounds.latest})` : "";
  return `Round ${rounds.likely}${spread}`;
}

function Checklist({ window }: { window: Window }) {
  const checks = window.checklist.filter((check) => check.id !== "ship");
  const row = (check: Window["checklist"][number]) => (
    <li key={check.id} class={classes("sb-check", check.met && "met")}>
      <Icon name={check.met ? "tick" : "cross"} />
      <span>
        <span class="visually-hidden">{check.met ? "Met: " : "Lacking: "}</span>
        {check.text}
      </span>
    </li>
  );
  const met = checks.filter((check) => check.met);
  return (
    <>
      <ul>{checks.filter((check) => !check.met).map(row)}</ul>
      <details>
        <summary>
          {met.length} of {checks.length} conditions met
        </summary>
        <ul>{met.map(row)}</ul>
      </details>
      {Object.entries({ Manual: window.manual, Automatic: window.automatic }).map(([way, { text, within_limit }]) => (
        <p key={way} class={classes("sb-approach", !within_limit && "tip-warning")}>
          <b>{way}:</b> {text}
        </p>
      ))}
    </>
  );
}

function Held({ line }: { line?: CargoLine }) {
  if (!line) return null;
  const { have, taken } = line;
  return <small>{have > taken ? `You have ${have}, of which it takes ${taken}` : `You have ${have}`}</small>;
}

function Plan({ id }: { id: string }) {
  const { view, components, aids } = useBotics();
  const ship = components.ships[id];
  const objective = components.objectives[view.ships[id]?.objective ?? ""];
  const plan = aids?.ships.find((one) => one.ship === id);
  if (!ship || !objective) return null;
  return (
    <section class="sb-plan" aria-label={ship.name} data-plan={id}>
      <div class="sb-plan-cargo">
        <h3>
          <Figure>
            <Vessel ship={id} />
          </Figure>
          {ship.name} <small>{objective.name}</small>
        </h3>
        {objective.lines.map((line, index) => (
          <p key={line.text} class="sb-plan-line">
            <Wanted line={line} />
            <span>
              {folded(line.takes)
                .map((goods) => components.terms[goods]?.name)
                .join(", ")}
              <Held line={plan?.cargo.lines[index]} />
            </span>
          </p>
        ))}
        <p class="sb-plan-total">
          {plan
            ? `Your cargo would score ${plan.cargo.points} of ${plan.cargo.most}`
            : `Worth up to ${objective.most} points`}
        </p>
      </div>
      {routeOf(ship).map(([letter, { step, text }]) => {
        const window = plan?.letters.find((one) => one.letter === letter);
        return (
          <div key={letter} class={classes("sb-window", window?.status)}>
            <h4>
              <span class="sb-badge">{letter}</span>
              {window ? when(window) : `Step ${step}`}
            </h4>
            <p class="dim">{text}</p>
            {window?.status === "closed" && <p>{window.text}</p>}
            {(window?.status === "now" || window?.status === "coming") && <Checklist window={window} />}
          </div>
        );
      })}
    </section>
  );
}

export function Planner({ onClose }: { onClose(): void }) {
  const { view, aids } = useBotics();
  return (
    <Dialog title="Delivery planner" class="sb-sheet sb-planner" onClose={onClose}>
      <div>
        {aids && <p class="sb-advice">{aids.advice}</p>}
        <p class="dim">
          This is round {view.round}. While a ship is on a letter, deliver from the sector with that letter: play a
          boosted Connect on its manual space, or end a move on its automatic one. <RuleLink rule="10.2" />
        </p>
      </div>
      {Object.keys(view.ships).map((id) => (
        <Plan key={id} id={id} />
      ))}
    </Dialog>
  );
}
