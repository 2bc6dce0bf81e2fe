import { classes, type GameEvent, Log, RuleLink, Talk } from "@kit";
import { lookOf } from "../art/Astronaut";
import { Icon } from "../art/Glyph";
import { EyePortrait } from "../art/Lens";
import { TURNING_POINTS } from "../ship/notices";
import { type HalEvent, type HalTable, nameOf, seatOf, type Talked, useHal } from "../table";
import { isAddressedTo, openQuestion } from "../talk";
import { QuickClaims, Replies } from "./Claims";
import { BanterSwitches, useVoice } from "./Voice";

/** Events that say little once their moment has passed. */
const ROUTINE: HalEvent["type"][] = [
  "turn",
  "talk",
  "show",
  "deal",
  "begin",
  "repair",
  "repaired",
  "reshuffle",
  "end-turn",
];

const lineClass = (event: GameEvent) =>
  classes(
    event.type === "turn" && "hal-turn",
    event.seat === 0 && "by-hal",
    TURNING_POINTS.includes(event.type) && "hal-grave",
  );

const suitsOf = ({ view, components }: HalTable) =>
  Object.fromEntries(
    view.crew.map((member) => [`--suit-${member.seat}`, lookOf(components.characters, member.character).suit]),
  );

export function TalkPanel() {
  const table = useHal();
  const { view, seat, events } = table;
  const question = openQuestion(events, seat);
  useVoice();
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
      style={suitsOf(table)}
    >
      <h2 class="eyebrow">
        Talk
        {!table.result && (
          <span class="hal-listening">
            <EyePortrait /> {view.silenced ? "lips are read" : seat === 0 ? "you hear it all" : "HAL hears it all"}
          </span>
        )}
      </h2>
      <Talk
        closed={closed}
        isMarked={(event) => isAddressedTo(event as Talked, seat)}
        readsClaims
        placeholder={seat === 0 ? "Speak to the crew" : "Say anything, true or not"}
      >
        {!table.result && question && <Replies question={question} />}
        {!table.result && <QuickClaims />}
      </Talk>
      <BanterSwitches />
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

function Line({ event }: { event: Talked }) {
  const { view } = useHal();
  return (
    <p class="talk-line" data-seat={String(event.seat)}>
      <bdi class="talk-speaker">{`${"stand_in" in event ? "A bot, for " : ""}${nameOf(view, event.seat)}`}</bdi>{" "}
      <bdi>{event.text}</bdi>
    </p>
  );
}

/** The last thing that mattered, the latest line and any question for the viewer, where the panels are out of sight. */
export function Latest() {
  const table = useHal();
  const { events, view, seat } = table;
  const latest = events.findLast(
    (event) => !ROUTINE.includes(event.type) && !(event.type === "draw" && event.seat === 0),
  );
  const question = table.result ? undefined : openQuestion(events, seat);
  const line = events.findLast((event) => event.type === "talk");
  return (
    <section class="hal-latest" aria-label="Just now" style={suitsOf(table)}>
      <div class="hal-news">
        <p class={classes("hal-happened", seatOf(latest) === 0 && "by-hal")}>{latest?.text}</p>
        {line && line !== question?.line && <Line event={line} />}
      </div>
      <button
        type="button"
        class="hal-chip"
        onClick={() => document.querySelector(".hal-talk")?.scrollIntoView({ behavior: "smooth", block: "end" })}
      >
        <Icon name={view.silenced ? "silence" : "talk"} /> Talk
      </button>
      {question && (
        <div class="hal-asked">
          <Line event={question.line} />
          <Replies question={question} />
        </div>
      )}
    </section>
  );
}
