import { classes, type GameEvent, Log, Talk, Touch, useListener } from "@kit";
import { useEffect, useState } from "preact/hooks";
import type { Playback } from "../playback";
import { useSheets } from "../sheets";
import { useBotics } from "../table";

const PHASES: Record<string, [name: string, text: string, rule: string]> = {
  events: ["Events", "An event card moves the ships, turns the core and changes the pressure.", "4.1"],
  programming: ["Programming", "Draw cards, then lay the ones that you will play, in order.", "5.2"],
  actions: ["Actions", "In turn order, each plays one programmed card, until none is left.", "6.1"],
  maintenance: ["Maintenance", "Rearrange tanks, convert resources, and fill the boost slot.", "12.1"],
  cylindroids: ["Cylindroids", "The cylindroids attack whatever is in range, and then Alphabot acts.", "12.2"],
  status: ["Status check", "Discard down to the hand limit. The most stressed goes first next round.", "12.4"],
};

export function Round() {
  const { view, result } = useBotics();
  const now = Object.keys(PHASES).indexOf(view.phase);
  return (
    <section class="sb-round" aria-label="The round and its phase" data-anchor="phase">
      <p>
        <strong>Round {view.round}</strong> <span>{(!result && PHASES[view.phase]?.[0]) || "Game over"}</span>
      </p>
      <div class="sb-phases">
        {Object.values(PHASES).map(([name, text, rule], index) => (
          <Touch
            key={name}
            class={classes("sb-phase", index === now && "now", (index < now || now < 0) && "past")}
            label={`Phase ${index + 1}: ${name}${index === now ? ", now" : ""}`}
            tip={{ title: `Phase ${index + 1}: ${name}`, text, rule }}
          >
            {index + 1}
          </Touch>
        ))}
      </div>
    </section>
  );
}

/** Events that say little once their moment has passed. */
const ROUTINE = [
  "talk",
  "phase",
  "ready",
  "programmed",
  "discard",
  "store",
  "pay",
  "order",
  "program",
  "secondary",
  "choose",
  "take",
];

/** The sentence for the step being played out; between times, the last thing that mattered. */
export function Narrator({ playback }: { playback: Playback }) {
  const { events } = useBotics();
  const { step, told, count, skip } = playback;
  const event = step?.event ?? events.findLast(({ type, text }) => text && !ROUTINE.includes(type));
  return (
    <div class={classes("sb-narrator", step && "telling")} style={{ "--told": `${((told + 1) / count) * 100}%` }}>
      <p key={event?.n}>{event?.text}</p>
      {step && (
        <button type="button" class="sb-small-button" onClick={skip}>
          Skip
        </button>
      )}
    </div>
  );
}

const lineClass = ({ type }: GameEvent) =>
  classes(
    type === "round" && "heading",
    type === "phase" && "sb-log-phase",
    ["deliver", "deliver-alphabot", "missed", "surface", "core-flips"].includes(type) && "sb-log-news",
  );

export function Feeds() {
  const { events } = useBotics();
  const { open } = useSheets();
  const said = events.filter(({ type }) => type === "talk").length;
  const [talking, setTalking] = useState(false);
  const [heard, setHeard] = useState(said);
  useEffect(() => void (talking && setHeard(said)), [talking, said]);
  // The shell's shortcut for talk needs the talk to be in sight.
  useListener("keydown", (event) => {
    if (!event.altKey || event.code !== "KeyT") return;
    setTalking(true);
    requestAnimationFrame(() => document.querySelector<HTMLElement>(".talk-form input")?.focus());
  });
  return (
    <section class="sb-feeds" aria-label="Log and talk">
      <div class="sb-feed-tabs">
        <button type="button" aria-pressed={!talking} onClick={() => setTalking(false)}>
          Log
        </button>
        <button type="button" aria-pressed={talking} onClick={() => setTalking(true)}>
          Talk {!talking && said > heard && <span class="sb-unread">{said - heard} new</span>}
        </button>
        <button type="button" class="sb-small-button" onClick={() => open("key")}>
          Symbols
        </button>
      </div>
      {talking ? <Talk /> : <Log lineClass={lineClass} />}
    </section>
  );
}
