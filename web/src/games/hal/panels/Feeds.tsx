import { classes, type GameEvent, Log, RuleLink, Talk } from "@kit";
import { suitOf } from "../art/Astronaut";
import { Icon } from "../art/Glyph";
import { EyePortrait } from "../art/Lens";
import { claimOf, wordsOf } from "../people";
import { TURNING_POINTS } from "../ship/notices";
import { useHal } from "../table";
import { QuickClaims } from "./Claims";

/** Events that say little once their moment has passed. */
const ROUTINE = ["turn", "talk", "show", "deal", "begin", "repair", "repaired", "reshuffle", "end-turn"];

const lineClass = (event: GameEvent) =>
  classes(
    event.type === "turn" && "hal-turn",
    event.seat === 0 && "by-hal",
    TURNING_POINTS.includes(event.type) && "hal-grave",
  );

export function TalkPanel() {
  const { view, seat } = useHal();
  const suits = Object.fromEntries(view.crew.map((member) => [`--suit-${member.seat}`, suitOf(member.character)]));
  const closed = view.silenced && seat !== 0 && (
    <p class="hal-silenced">
      <Icon name="lips" />
      <span>
        HAL shows Lip Read. The crew cannot talk or give cards until it is cancelled. <RuleLink rule="4.2" />
      </span>
    </p>
  );
  return (
    <section
      class={classes("hal-talk", view.silenced && "silenced")}
      aria-label="Talk"
      data-anchor="talk"
      style={suits}
    >
      <h2 class="eyebrow">
        Talk
        {!view.result && (
          <span class="hal-listening">
            <EyePortrait /> {view.silenced ? "lips are read" : seat === 0 ? "you hear it all" : "HAL hears it all"}
          </span>
        )}
      </h2>
      <Talk
        closed={closed}
        words={(event) => (claimOf(event)?.to === seat ? <mark>{wordsOf(event)}</mark> : wordsOf(event))}
        placeholder={seat === 0 ? "Speak to the crew" : "Say anything, true or not"}
      >
        {!view.result && <QuickClaims />}
      </Talk>
    </section>
  );
}

export function LogPanel() {
  return (
    <section class="hal-log" aria-label="What has happened">
      <h2 class="eyebrow">Log</h2>
      <Log lineClass={lineClass} />
    </section>
  );
}

/** The last thing that mattered, and a way down to the talk, for a screen with no room for either. */
export function Latest() {
  const { events, view } = useHal();
  const latest = events.findLast(({ type, seat }) => !ROUTINE.includes(type) && !(type === "draw" && seat === 0));
  return (
    <div class="hal-latest">
      <p class={classes(latest?.seat === 0 && "by-hal")}>{latest?.text}</p>
      <button
        type="button"
        class="hal-chip"
        onClick={() => document.querySelector(".hal-talk")?.scrollIntoView({ behavior: "smooth", block: "end" })}
      >
        <Icon name={view.silenced ? "silence" : "talk"} /> Talk
      </button>
    </div>
  );
}
