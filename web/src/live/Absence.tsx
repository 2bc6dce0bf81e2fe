import { useTask } from "../api/fetched";
import { Field } from "../setup/forms";
import { Problem } from "../shell/Page";
import type { Sitting } from "./sitting";

/** What a player can arrange before going away. */
export function Absence({ sitting: { table, link }, onAsked }: { sitting: Sitting; onAsked(): void }) {
  const { run, busy, problem } = useTask();
  const seat = table.seats[table.seat ?? -1];
  if (!table.mine || seat?.resigned || table.status !== "playing") return null;
  const mayTalk = table.mine.stand_in_may_talk;
  const offer = (words: string, ask: () => Promise<unknown>) => (
    <button type="button" class="button small" disabled={busy} onClick={() => run(() => ask().then(onAsked))}>
      {words}
    </button>
  );
  return (
    <div class="menu-part">
      <h3 class="eyebrow">Stepping away</h3>
      <div class="buttons">
        {table.settings.clock &&
          offer(table.paused ? "Ask to start the clock" : "Ask to pause the clock", () =>
            link.call("POST", "/proposals", { kind: table.paused ? "resume" : "pause" }),
          )}
        {!seat?.bot && offer("Let a bot play for me", () => link.call("PUT", "/stand-in", {}))}
      </div>
      <Field
        title="Any stand-in may talk for me"
        help="Its talk can name your cards. Otherwise only a bot that you ask for yourself does so."
      >
        <input
          type="checkbox"
          checked={mayTalk}
          onChange={() => run(() => link.call("PUT", "/stand-in/talk", { allowed: !mayTalk }))}
        />
      </Field>
      <Problem text={problem} />
    </div>
  );
}
