/** Undo and hints, in the top bar. */

import { Dialog, useTable } from "@kit";
import { useRef, useState } from "preact/hooks";
import { type Api, refusalFrom } from "../api/client";
import { useFetched } from "../api/fetched";
import { Problem } from "../shell/Page";
import { Tool } from "../table/TableScreen";
import type { Sitting } from "./sitting";

const HINT_TIMEOUT = 60_000;

/** Runs a request from the table screen, where a failure is shown as a notice. */
export function useRequest() {
  const { notify } = useTable();
  return (request: Promise<unknown>) => request.catch((error) => notify(refusalFrom(error)));
}

export function UndoTool({ sitting: { link, table } }: { sitting: Sitting }) {
  const { notify } = useTable();
  const request = useRequest();
  const [asking, setAsking] = useState(false);
  const { allowed, reason, needs_consent } = table.undo;
  async function undo() {
    if (!allowed) return notify({ message: reason ?? "There is nothing to undo." });
    if (asking) return;
    setAsking(true);
    await request(link.call("POST", "/undo"));
    setAsking(false);
  }
  return <Tool icon="undo" label={allowed && needs_consent ? "Ask to undo" : "Undo"} faint={!allowed} onClick={undo} />;
}

/** An estimate is never a certainty, however it rounds. */
function chanceInWords(chance: number): string {
  const percent = Math.round(100 * chance);
  return percent < 1 ? "<1%" : percent > 99 ? ">99%" : `${percent}%`;
}

function Hints({ fetch, onClose }: { fetch(): Promise<Api["Hints"]>; onClose(): void }) {
  const { act } = useTable();
  const { value, error } = useFetched(fetch, []);
  const hints = value?.hints;
  const isOnePlan = hints !== undefined && hints.length > 1 && hints.every(({ reason }) => reason === hints[0]?.reason);
  function play(name: string) {
    onClose();
    void act(name);
  }
  return (
    <Dialog title="Hints" class="hints" onClose={onClose}>
      <p class="dim hints-status" role="status">
        {hints && "Play one, or close this to choose your own."}
        {!hints && !error && (
          <>
            <span class="orbit" aria-hidden="true" /> The expert bot is thinking, from what your seat knows…
          </>
        )}
      </p>
      <Problem text={error?.message} />
      {isOnePlan && <p class="hints-plan">Whichever you choose: {hints[0]?.reason}</p>}
      {hints?.map((hint) => (
        <button key={hint.name} type="button" class="hint" data-hint={hint.name} onClick={() => play(hint.name)}>
          <span class="hint-chance">
            {chanceInWords(hint.chance)} <small class="dim">to win</small>
          </span>
          <span>
            <strong>{hint.label}</strong> {!isOnePlan && <span class="dim">{hint.reason}</span>}
          </span>
          <span class="hint-play">Play</span>
        </button>
      ))}
      {hints && (
        <small class="dim">
          The odds are estimates from what your seat knows, so a small gap means little. The table knows that you took a
          hint, but not what it was.
        </small>
      )}
    </Dialog>
  );
}

export function HintTool({ sitting: { link } }: { sitting: Sitting }) {
  const { decision, notify } = useTable();
  const [askedAt, setAskedAt] = useState<string | number | null>(null);
  // Closing the hints to look at the board, and opening them again, must not count as a second hint.
  const taken = useRef<{ at: typeof askedAt; answer: Promise<Api["Hints"]> } | null>(null);
  function fetch() {
    if (taken.current?.at === askedAt) return taken.current.answer;
    const answer = link.call<Api["Hints"]>("POST", "/hints", undefined, HINT_TIMEOUT);
    taken.current = { at: askedAt, answer };
    answer.catch(() => {
      if (taken.current?.answer === answer) taken.current = null;
    });
    return answer;
  }
  const ask = () => (decision ? setAskedAt(decision.id) : notify({ message: "Hints are for when it is your move." }));
  return (
    <>
      <Tool icon="hint" label="Hint" faint={!decision} onClick={ask} />
      {askedAt === decision?.id && <Hints fetch={fetch} onClose={() => setAskedAt(null)} />}
    </>
  );
}
