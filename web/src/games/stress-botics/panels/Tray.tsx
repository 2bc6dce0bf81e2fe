import { ByHand, classes, Scroller, Touch } from "@kit";
import type { ComponentChildren } from "preact";
import { Amounts, Trade } from "../art/Amounts";
import { Alphabot, Betabot, Figure, Intruder, Vessel } from "../art/figures";
import { Icon } from "../art/Glyph";
import { type BoticsTable, type Move, movesOf, ownBot, tally, useBotics } from "../table";
import { coaching } from "./coaching";
import { homeOf } from "./homes";

const ICONS: Record<string, string> = {
  ready: "tick",
  done: "tick",
  reveal: "reveal",
  "take-back": "keep",
  "discard-played": "discard",
  keep: "keep",
  "boost-slot": "boost",
  "boost-track": "boost",
  mine: "mine",
  "work-hatch": "connect",
  produce: "connect",
  activate: "connect",
  use: "boost",
  force: "damage",
  pass: "move",
  disintegrate: "attack",
  scrap: "repair",
  calm: "calm",
  leave: "cross",
  decline: "cross",
  "load-all": "ships",
  send: "ships",
};
/** These end a turn or a step, so they stand apart from what there is still to do. */
const CLOSING = ["keep", "discard-played", "take-back", "done", "ready", "send", "decline", "leave"];
const LEADING = ["reveal", "ready", "done", "send", "deliver", "deliver-alphabot", "load-all"];

function pictureOf(table: BoticsTable, { detail }: Move): ComponentChildren {
  const { family, goods, thing, seat, ship, index = 0 } = detail;
  const figures: Record<string, ComponentChildren> = {
    "attack-cylindroid": <Intruder kind={thing ?? ""} />,
    "attack-elite": <Intruder kind="elite" />,
    "attack-alphabot": <Alphabot />,
    "deliver-alphabot": <Alphabot />,
    "attack-betabot": <Betabot seat={seat ?? 0} />,
    zap: <Betabot seat={seat ?? 0} />,
    arm: <Intruder kind="red" />,
    disarm: <Intruder kind="armed" />,
    "open-box": <Intruder kind="box" />,
    "use-captive": <Intruder kind={ownBot(table)?.captives[index] ?? ""} />,
    deliver: <Vessel ship={ship ?? ""} />,
  };
  if (figures[family]) return <Figure>{figures[family]}</Figure>;
  return <Icon name={ICONS[family] ?? (family === "charge" ? `${goods}-battery` : (goods ?? "arrow"))} />;
}

/** A button's words: symbols where they are plainer than the action's whole label, which its tip gives. */
function wordsOf(table: BoticsTable, { label, detail }: Move): ComponentChildren {
  const { components } = table;
  const { price = {}, gain = {} } = detail;
  const goods = components.terms[detail.goods ?? ""]?.name.toLowerCase();
  const compass = detail.place?.startsWith("console-")
    ? `, ${detail.place.slice("console-".length).toUpperCase()}`
    : "";
  switch (detail.family) {
    case "keep":
      return Object.keys(price).length ? ["Keep for ", <Amounts key="cost" of={price} />] : "Keep for free";
    case "produce":
      return Object.keys(gain).length ? ["Produce ", <Trade key="offer" offer={{ cost: price, gain }} />] : label;
    case "mine":
      return Object.keys(gain).length ? ["Mine ", <Amounts key="gain" of={gain} />] : "Mine";
    case "activate":
      return label.split(":")[0];
    case "scrap":
      return label.replace(/ .*?:/, ":");
    case "pick-up":
      return `Pick up ${goods}`;
    case "charge":
    case "cool":
      return label.replace("Turn ", "");
    case "use-captive":
      return `Spend: ${CAPTIVES[ownBot(table)?.captives[detail.index ?? 0] ?? ""]}`;
    case "pass":
      return `Via ${components.places[detail.place ?? ""]?.name.toLowerCase()}, to pick up`;
    case "attack-cylindroid":
      return `Attack ${detail.thing}${compass}`;
    case "arm":
      return `Arm${compass}`;
    case "disarm":
      return `Disarm${compass}`;
    case "open-box":
      return `Open box${compass}`;
    default:
      return detail.title ?? SHORT[detail.family] ?? label;
  }
}

const CAPTIVES: Record<string, string> = { red: "Move", yellow: "Mine or Connect", purple: "a shot" };

const SHORT: Record<string, string> = {
  "attack-elite": "Attack elite",
  disintegrate: "Disintegrate",
  "discard-played": "Discard card",
  "take-back": "Take it back",
  "boost-slot": "Boost",
  "boost-track": "Boost from track",
  "work-hatch": "Work the hatch",
  ready: "Ready",
};

function Choice({ move }: { move: Move }) {
  const table = useBotics();
  const { family } = move.detail;
  const words = wordsOf(table, move);
  return (
    <Touch
      class={classes(
        "sb-choice",
        CLOSING.includes(family) && "closing",
        LEADING.includes(family) && !move.warning && "leading",
      )}
      label={move.label}
      action={move.name}
      tip={words === move.label ? undefined : {}}
    >
      {pictureOf(table, move)}
      <span aria-hidden={words === move.label}>{words}</span>
    </Touch>
  );
}

/** What is in hand for the step being asked: goods to store, or the cargo loaded so far. */
function Subject() {
  const { view, decision } = useBotics();
  const { what = "", count = 1 } = view.pending.steps.at(-1) ?? {};
  if (decision?.kind === "store" || decision?.kind === "pay") {
    return (
      <span class="sb-subject">
        {decision.kind === "store" ? "To store" : "To pay"} <Amounts of={{ [what]: count }} />
      </span>
    );
  }
  if (decision?.kind !== "load") return null;
  return (
    <span class="sb-subject">
      {view.pending.cargo.length ? "Aboard" : "Nothing aboard yet"} <Amounts of={tally(view.pending.cargo)} />
    </span>
  );
}

/** A button for each card whose printed text its holder resolves by hand. */
function Printed() {
  const effects = movesOf(useBotics(), "by-hand");
  const cards = new Map(effects.flatMap(({ detail }) => (detail.printed ? [[detail.printed.id, detail.printed]] : [])));
  return [...cards.values()].map((card) => (
    <ByHand
      key={card.id}
      class="sb-choice"
      card={{ ...card, effects: effects.filter(({ detail }) => detail.printed?.id === card.id) }}
    />
  ));
}

/** What to do now, and a button for each choice that is not a thing on the board. */
export function Tray() {
  const table = useBotics();
  const moves = movesOf(table).filter((move) => homeOf(table, move) === "tray" && !move.detail.printed);
  const isClosing = (move: Move) => Number(CLOSING.includes(move.detail.family));
  return (
    <section class={classes("sb-tray", table.decision && "mine")} aria-label="Your choices" data-anchor="tray">
      <p class="sb-coaching">{coaching(table)}</p>
      <Scroller key={table.decision?.id} class="sb-choices">
        <Subject />
        {moves
          .toSorted((one, other) => isClosing(one) - isClosing(other))
          .map((move) => (
            <Choice key={move.name} move={move} />
          ))}
        <Printed />
      </Scroller>
      {table.aids && !table.result && moves.length < 3 && (
        <p class="sb-prospect">
          <Icon name="ships" /> {table.aids.advice}
        </p>
      )}
    </section>
  );
}
