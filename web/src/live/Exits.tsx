/** The ways of leaving a table for good. */

import { useState } from "preact/hooks";
import type { Api } from "../api/client";
import { useTask } from "../api/fetched";
import { forget } from "../shell/holdings";
import { Problem } from "../shell/Page";
import { go } from "../shell/router";
import { Confirm } from "../table/messages";
import type { Sitting } from "./sitting";

const RESIGNING: Record<Api["Mine"]["resigning"], string> = {
  loses: "The game ends now, and the other player wins.",
  ends: "The game ends now with no winner, since no other person is left in it. Your results count it as a loss.",
  "bot-plays-on": "You give up your seat for good, and a bot plays it for the others.",
};

interface Exit {
  verb: string;
  /** Asked first, since there is no way back. */
  warning: string;
  take(): Promise<unknown>;
}

function exits({ holding, link, table, asHost }: Sitting): Exit[] {
  const mine = table.seats[table.seat ?? -1];
  const found: Exit[] = [];
  if (table.mine && !mine?.resigned && table.status === "playing") {
    found.push({
      verb: "Abandon the game",
      warning: "The game ends with no winner, once every other player has agreed.",
      take: () => link.call("POST", "/proposals", { kind: "abandon" }),
    });
    found.push({
      verb: "Resign",
      warning: RESIGNING[table.mine.resigning],
      take: () => link.call("POST", "/resign"),
    });
  }
  if (asHost)
    found.push({
      verb: "Delete the table",
      warning: "The game and its record are deleted from the server, for everyone and for good.",
      async take() {
        await asHost("DELETE", "");
        go("/");
        forget(holding);
      },
    });
  return found;
}

export function Exits({ sitting, onDone }: { sitting: Sitting; onDone?(): void }) {
  const { run, busy, problem } = useTask();
  const [asked, setAsked] = useState<Exit | null>(null);
  const take = (exit: Exit) => run(() => exit.take().then(onDone));
  function answer(goAhead: boolean) {
    if (goAhead && asked) void take(asked);
    setAsked(null);
  }
  const offered = exits(sitting);
  if (offered.length === 0) return null;
  return (
    <div class="menu-part">
      <h3 class="eyebrow">Leaving</h3>
      <div class="buttons">
        {offered.map((exit) => (
          <button key={exit.verb} type="button" class="button small" disabled={busy} onClick={() => setAsked(exit)}>
            {exit.verb}
          </button>
        ))}
      </div>
      <Problem text={problem} />
      {asked && (
        <Confirm title={`${asked.verb}?`} verb={asked.verb} answer={answer}>
          {asked.warning}
        </Confirm>
      )}
    </div>
  );
}
