/** The table with no drawing: what keyboards and screen readers can always rely on. */

import { Log, Talk, useTable } from "@kit";
import { isStrayClick } from "../kit/clicks";

/** Every legal action. A warning is written on its button, which therefore needs no second question. */
export function PlainList({ send }: { send(name: string): Promise<boolean> }) {
  const { decision, busy, result, seat } = useTable();
  if (seat === null || result) return null;
  return (
    <section id="moves" class="plain-list" aria-labelledby="moves-title" tabIndex={-1}>
      <h2 id="moves-title" class="eyebrow">
        Your moves, as a list
      </h2>
      <p class="dim">{decision?.prompt ?? "You have nothing to decide just now."}</p>
      {decision && (
        <ul>
          {decision.actions.map((action) => (
            <li key={action.name}>
              <button
                type="button"
                class="button"
                data-action={action.name}
                aria-disabled={busy}
                onClick={(event) => isStrayClick(event, decision.id, action.name) || send(action.name)}
              >
                {action.label}
                {!!action.preview?.length && <small class="dim">{action.preview.join(" ")}</small>}
                {action.warning && <small class="tip-warning">Warning: {action.warning}</small>}
              </button>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

export function PlainBoard({ onRetry }: { onRetry?(): void }) {
  return (
    <div class="plain-board">
      {onRetry && (
        <p class="problem" role="alert">
          The board could not be drawn. Your game is safe, and you can play on from the list below.{" "}
          <button type="button" class="link" onClick={onRetry}>
            Draw it again
          </button>
        </p>
      )}
      <Log />
      <Talk />
    </div>
  );
}
