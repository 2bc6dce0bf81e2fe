import { type Action, ByHand, classes, type Refusal, RuleLink, Touch } from "@kit";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../art/Glyph";
import { useHolding } from "../holding";
import {
  actionsWhere,
  counted,
  type Detail,
  type HalTable,
  memberAt,
  nameOf,
  useHal,
  usesCard,
  type View,
} from "../table";
import { saying } from "../talk";
import { coaching } from "./coaching";

/** Actions with no thing of their own on the table, and those too important to be left to be found there. */
const ALWAYS_OFFERED = ["disconnect", "repair", "use", "draw", "end", "done", "decline", "pass"];

/** The choices of an ability that are few enough for a button each, beside the light on the board. */
const isShortChoice = ({ verb, seat, system }: Detail) => verb === "choose" && (seat !== undefined || !!system);

function shortLabel({ name, label, detail }: Action<Detail>, view: View): string {
  if (detail?.title) return detail.title;
  if (detail?.verb === "give") return `Give to ${nameOf(view, detail.seat)}`;
  if (name === "draw" && detail?.count) return `Draw ${counted(detail.count, "card")} and end`;
  return name === "end" ? "End turn" : label;
}

function Offer({ action }: { action: Action<Detail> }) {
  const table = useHal();
  // Ending the turn stands out only once there is nothing better to do.
  const better = ["move", "repair", "disconnect", ...(action.name === "end" ? ["draw"] : [])];
  const isLesser =
    ["draw", "end"].includes(action.name) && actionsWhere(table, ({ verb }) => better.includes(verb)).length > 0;
  const character = table.components.characters[action.detail?.character ?? ""];
  return (
    <Touch
      class={classes("hal-offer", isLesser && "lesser", character && "ability")}
      label={action.label}
      action={action.name}
      tip={character && { title: character.name, text: character.ability, rule: character.rule }}
    >
      {action.warning ? <Icon name="warning" /> : character && <Icon name="spark" />}
      {shortLabel(action, table.view)}
    </Touch>
  );
}

function Speak({ onClick, children }: { onClick(): void; children: string }) {
  const { say, view } = useHal();
  if (!say || view.silenced) return null;
  return (
    <button type="button" class="hal-chip" onClick={onClick}>
      <Icon name="talk" /> {children}
    </button>
  );
}

function Layout({ words, children }: { words: ComponentChildren; children?: ComponentChildren }) {
  return (
    <div class="hal-tray">
      <p class="hal-tray-words">{words}</p>
      <div class="hal-offers">{children}</div>
    </div>
  );
}

const offers = (actions: Action<Detail>[]) => actions.map((action) => <Offer key={action.name} action={action} />);

/** The action that someone who lifts this card most likely has in mind. */
function intendedUse({ components, view }: HalTable, card: string): string | null {
  const kind = components.cards[card]?.kind;
  if (kind === "cancel") return view.hal.shown[0] ? `cancel ${view.hal.shown[0]}` : null;
  return kind === "repair" || kind === "recover" ? kind : null;
}

function HeldCard({ card }: { card: string }) {
  const table = useHal();
  const { toggle } = useHolding();
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const about = table.components.cards[card];
  const intended = table.decision?.kind === "act" ? intendedUse(table, card) : null;
  useEffect(() => {
    if (intended && !table.legal(intended)) void table.why(intended).then(setRefusal);
  }, [intended]);
  const uses = actionsWhere(table, (detail) => usesCard(detail, card));
  const canCancel = uses.some(({ detail }) => detail?.verb === "cancel");
  const { text, claims } = saying(table, "have", card);
  const claim = () => table.say?.(text, claims).then(() => toggle(null));
  const words = (
    <>
      <strong>{about?.name}.</strong>{" "}
      {refusal
        ? `Not now. ${refusal.message}`
        : canCancel
          ? "Touch the shown card that HAL must discard."
          : about?.text}{" "}
      {about && <RuleLink rule={refusal?.rule ?? about.rule} />}
    </>
  );
  return (
    <Layout words={words}>
      {offers(uses.filter(({ detail }) => detail?.verb !== "cancel"))}
      <Speak onClick={claim}>Say you have it</Speak>
    </Layout>
  );
}

function Teammate({ seat }: { seat: number }) {
  const table = useHal();
  const { compose } = useHolding();
  const member = memberAt(table.view, seat);
  const canGive = actionsWhere(table, (detail) => detail.verb === "give" && detail.seat === seat).length > 0;
  const about = table.components.characters[member?.character ?? ""];
  const words = (
    <>
      <strong>{member?.name}.</strong> {canGive ? "To give a card, lift it from your hand first." : about?.text}{" "}
      {table.view.silenced
        ? "You cannot talk while HAL shows Lip Read."
        : !canGive && about && <RuleLink rule={about.rule} />}
    </>
  );
  return (
    <Layout words={words}>
      {offers(actionsWhere(table, (detail) => detail.verb === "ask" && detail.seat === seat))}
      <Speak onClick={() => compose({ kind: "need", to: seat })}>Request a card</Speak>
      <Speak onClick={() => compose({ kind: "meet", to: seat })}>Request a meeting</Speak>
    </Layout>
  );
}

function Printed() {
  const table = useHal();
  const effects = actionsWhere(table, ({ verb }) => verb === "by-hand");
  const character = table.components.characters[effects[0]?.detail?.character ?? ""];
  if (!character) return null;
  return (
    <ByHand
      class="hal-offer ability"
      card={{ name: character.name, text: character.abilities.at(-1) ?? "", effects }}
    />
  );
}

function Contents() {
  const table = useHal();
  const { held } = useHolding();
  if (held && "card" in held) return <HeldCard key={held.card} card={held.card} />;
  if (held && "seat" in held) return <Teammate seat={held.seat} />;
  const verbs = held ? ["disconnect"] : ALWAYS_OFFERED;
  return (
    <Layout words={held ? "Choose the run to trash." : coaching(table)}>
      {!held && offers(actionsWhere(table, isShortChoice))}
      {!held && <Printed />}
      {offers(verbs.flatMap((verb) => actionsWhere(table, (detail) => detail.verb === verb)))}
    </Layout>
  );
}

/** The strip above the hand: what to do next, or what can be done with the thing just touched. */
export function Tray() {
  const { held } = useHolding();
  const strip = useRef<HTMLDivElement>(null);
  // From the keyboard it opens as a menu does: the focus goes in, and comes back when it closes.
  useLayoutEffect(() => {
    const opener = document.querySelector<HTMLElement>(".selected:focus-visible");
    if (!held || !opener) return;
    strip.current?.querySelector<HTMLElement>(".hal-offers > *")?.focus();
    return () => {
      if (document.activeElement === document.body && opener.isConnected) opener.focus();
    };
  }, [held]);
  return (
    <div ref={strip} class="hal-strip">
      <Contents />
    </div>
  );
}
