import { classes, useTable } from "@kit";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Api } from "../../api/client";
import { isStrayClick } from "../../kit/clicks";
import { lessonAddress, RealGame } from "./courses";
import { Pointers } from "./Pointers";
import type { Move } from "./progress";
import type { Session } from "./session";

interface CoachProps {
  session: Session;
  lesson: Api["Lesson"];
  game: string;
  next: Api["LessonEntry"] | undefined;
}

function Words({ text }: { text: string }) {
  return <>{text.split("**").map((part, place) => (place % 2 ? <b key={place}>{part}</b> : part))}</>;
}

function Onward({ game, lesson, next }: Omit<CoachProps, "session">) {
  const { notify } = useTable();
  const [busy, setBusy] = useState(false);
  async function run(task: () => unknown) {
    setBusy(true);
    await Promise.resolve(task()).catch((error: Error) => notify({ message: error.message }));
    setBusy(false);
  }
  return (
    <>
      {next && (
        <a
          class="button primary"
          href={lessonAddress(game, next.id)}
          onClick={(event) => event.detail > 1 && event.preventDefault()}
        >
          Next lesson
        </a>
      )}
      <RealGame game={game} seat={lesson.seat} primary={!next} run={run} busy={busy} />
    </>
  );
}

/** The lesson's voice. It sits in the table's head, so that it never covers the board. */
export function Coach({ session, lesson, game, next }: CoachProps) {
  const { moment, glimpse, missed } = session;
  const { coach, step } = moment;
  const { notify, events, held } = useTable();
  // The coach speaks of the table as it will be, so it waits for the others and for the board's own animations.
  const waits = glimpse !== undefined || held;
  const [shownAt, show] = useState(-1);
  const buttons = useRef<HTMLDivElement>(null);
  const isOver = step === lesson.steps - 1;
  const helps = !coach.unaided || missed || shownAt === step;

  // The focus follows the lesson: it comes here when there is a button to press. The table moves it for a decision.
  useEffect(() => {
    if (waits) return void scrollTo(0, 0);
    const box = buttons.current;
    // No one answer is focused, since it would look like the right one.
    const target = { next: box?.querySelector<HTMLElement>("a, button"), answer: box, action: null, talk: null };
    target[coach.wants]?.focus({ preventScroll: true });
  }, [step, waits]);

  const button = (label: string, onClick: () => void, primary = false) => (
    <button
      key={label}
      type="button"
      class={classes("button", primary && "primary")}
      onClick={(event) => isStrayClick(event, `${step} ${waits}`) || onClick()}
    >
      {label}
    </button>
  );
  const play = (move: Move) => () => session.play(move).then(notify);

  function choices() {
    if (waits) return glimpse && button("Skip", session.skip);
    if (isOver) return <Onward game={game} lesson={lesson} next={next} />;
    if (coach.wants === "next") return button("Next", play({ kind: "next" }), true);
    if (coach.wants === "answer") return coach.choices.map((text) => button(text, play({ kind: "answer", text })));
    return !helps && button("Show me", () => show(step));
  }

  const happening = events.findLast((event) => event.text);
  const several = !waits && (isOver || coach.wants === "answer");
  return (
    <section
      class={classes("coach", several && "several")}
      aria-label="Your coach"
      data-step={waits ? undefined : step}
    >
      <div aria-live="polite">
        {waits ? (
          <p class="dim" aria-hidden="true">
            {glimpse ? (happening?.text ?? "") : "This part plays itself. Watch the board."}
          </p>
        ) : (
          <p key={step}>
            <Words text={coach.say} />
          </p>
        )}
      </div>
      <div ref={buttons} class="coach-buttons" tabIndex={-1}>
        {choices()}
      </div>
      <progress aria-label="Progress through the lesson" value={step} max={lesson.steps - 1} />
      {!waits && (
        <Pointers key={step} look={coach.point} touch={helps ? coach.right : []} types={coach.wants === "talk"} />
      )}
    </section>
  );
}
