import { classes, Dialog, RuleLink } from "@kit";
import { useState } from "preact/hooks";
import { glyphOf, Icon } from "../art/Glyph";
import { Face } from "../cards/Card";
import { type Draft, useHolding } from "../holding";
import { type HalTable, isTrashed, logicCards, logicNumber, memberAt, nameOf, useHal } from "../table";
import { type Question, replies, saying } from "../talk";

const MOST_NEEDS = 3;

/** The logic cards next to those in a hand, those that touch the most first. */
function neighbours(table: HalTable, held: string[]): string[] {
  const distances = (card: string) => held.map((own) => Math.abs(logicNumber(own) - logicNumber(card)));
  const nearness = (card: string) => distances(card).filter((distance) => distance <= 2).length;
  return logicCards(table.components)
    .filter((card) => !held.includes(card) && !isTrashed(table, card) && distances(card).includes(1))
    .sort((one, other) => nearness(other) - nearness(one))
    .slice(0, MOST_NEEDS);
}

/** One-tap answers to a question that waits for the viewer. */
export function Replies({ question }: { question: Question }) {
  const table = useHal();
  if (!table.say || table.view.silenced) return null;
  return (
    <span class="hal-chips hal-replies">
      {replies(table, question).map(([label, { text, claims }]) => (
        <button key={label} type="button" class="hal-chip" onClick={() => table.say?.(text, claims)}>
          {label}
        </button>
      ))}
    </span>
  );
}

/** The likeliest things to say, one tap each. */
export function QuickClaims() {
  const table = useHal();
  const { compose } = useHolding();
  const member = memberAt(table.view, table.seat);
  if (!member) return null;
  const held = member.hand?.filter(logicNumber) ?? [];
  const chip = (kind: string, id: string, label: string, words: string | number = label) => {
    const { text, claims } = saying(table, kind, id);
    return (
      <button
        key={id}
        type="button"
        class="hal-chip"
        aria-label={label}
        data-say={`${kind} ${id}`}
        onClick={() => table.say?.(text, claims)}
      >
        {words}
      </button>
    );
  };
  const group = (kind: string, opening: string, cards: string[]) =>
    cards.length > 0 && (
      <span class="hal-chips">
        <span class="dim">{opening}</span>
        {cards.map((card) => chip(kind, card, `${opening} Logic ${logicNumber(card)}`, logicNumber(card)))}
      </span>
    );
  return (
    <div class="hal-claims">
      {group("have", "I have", held)}
      {group("need", "I need", neighbours(table, held))}
      <span class="hal-chips">
        {chip("meet", member.at, "Meet me here")}
        <button type="button" class="hal-chip" onClick={() => compose({ kind: "have" })}>
          Other claims…
        </button>
      </span>
    </div>
  );
}

/** Any claim at all, true or not, to everyone or to one teammate. */
export function Composer({ draft, onClose }: { draft: Draft; onClose(): void }) {
  const table = useHal();
  const { components, view, say } = table;
  const [kind, setKind] = useState(draft.kind);
  const form = components.claims.find((claim) => claim.kind === kind);
  const send = (id: string) => {
    const { text, claims } = saying(table, kind, id, draft.to);
    void say?.(text, claims);
    onClose();
  };
  const isCard = kind !== "meet" && kind !== "will";
  return (
    <Dialog
      title={`Say to ${draft.to === undefined ? "the crew" : nameOf(view, draft.to)}`}
      class="hal-composer"
      onClose={onClose}
    >
      <div class="hal-chips">
        {components.claims.map((claim) => (
          <button
            key={claim.kind}
            type="button"
            class="hal-chip"
            aria-pressed={claim.kind === kind}
            onClick={() => setKind(claim.kind)}
          >
            {claim.name}…
          </button>
        ))}
      </div>
      <div class={isCard ? "hal-row" : "hal-choices"}>
        {form?.choices.map(({ id, label, say: said }) => (
          <button
            key={said}
            type="button"
            class={classes(isCard ? "hal-card" : "button")}
            data-say={said}
            onClick={() => send(id)}
          >
            <span class="visually-hidden">
              {form.name} {isCard && label}{" "}
            </span>
            {kind === "meet" && (
              <Icon name={glyphOf(components.spaces[id]?.system ?? components.spaces[id]?.kind ?? "")} />
            )}
            {isCard ? (
              <span class="hal-picture" aria-hidden="true">
                <Face card={id} />
              </span>
            ) : (
              label
            )}
          </button>
        ))}
      </div>
      <p class="dim">
        {form?.text} {form && <RuleLink rule={form.rule} />}
      </p>
    </Dialog>
  );
}
