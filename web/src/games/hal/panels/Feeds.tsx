import { classes, type GameEvent, Log, RuleLink, Talk } from "@kit";
import { Icon } from "../art/Glyph";
import { EyePortrait } from "../art/Lens";
import { wordsOf } from "../people";
import { useHal } from "../table";
import { QuickClaims } from "./Claims";

const GRAVE = ["terminate", "disconnect", "restore", "end"];
/** Events that say little once their moment has passed. */
const ROUTINE = ["turn", "talk", "show", "deal", "begin", "repair", "repaired", "reshuffle", "end-turn"];

const lineClass = (event: GameEvent) =>
  classes(event.type === "turn" && "hal-turn", event.seat === 0 && "by-hal", GRAVE.includes(event.type) && "hal-grave");

export function TalkPanel() {
  const { view, seat } = useHal();
  const closed = view.silenced && seat !== 0 && (
    <p class="hal-silenced">
      <Icon name="lips" />
      <span>
        HAL shows Lip Read. The crew cannot talk or give cards until it is cancelled. <RuleLink rule="4.2" />
      </span>
    </p>
  );
  return (
    <section class={classes("hal-talk", view.silenced && "silenced")} aria-label="Talk">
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
        words={wordsOf}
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

/** The last thing that mattered, for a screen with no room for the log. */
export function Latest() {
  const { events } = useHal();
  const latest = events.findLast(({ type, seat }) => !ROUTINE.includes(type) && !(type === "draw" && seat === 0));
  return (
    <p key={latest?.n} class={classes("hal-latest", latest?.seat === 0 && "by-hal")}>
      {latest?.text}
    </p>
  );
}
