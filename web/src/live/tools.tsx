/** Undo and hints, in the top bar. */

import { Dialog, useTable } from "@kit";
import { useState } from "preact/hooks";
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

function Hints({ sitting: { link }, onClose }: { sitting: Sitting; onClose(): void }) {
  const { act } = useTable();
  const { value, error } = useFetched(() => link.call<Api["Hints"]>("POST", "/hints", undefined, HINT_TIMEOUT), []);
  const hints = value?.hints;
  function play(name: string) {
    onClose();
    void act(name);
  }
  return (
    <Dialog title="Hints" onClose={onClose}>
      <p class="dim" role="status">
        {hints
          ? "Your chance of winning after each move, judged from what your seat knows. The table was told that you asked."
          : "Thinking…"}
      </p>
      <Problem text={error?.message} />
      {hints?.map((hint) => (
        <button key={hint.name} type="button" class="hint" data-hint={hint.name} onClick={() => play(hint.name)}>
          <span class="hint-chance">{Math.round(hint.chance * 100)}%</span>
          <strong>{hint.label}</strong>
          <span class="dim">{hint.reason}</span>
        </button>
      ))}
    </Dialog>
  );
}

export function HintTool({ sitting }: { sitting: Sitting }) {
  const { decision, notify } = useTable();
  const [askedAt, setAskedAt] = useState<string | number | null>(null);
  const ask = () => (decision ? setAskedAt(decision.id) : notify({ message: "Hints are for when it is your move." }));
  return (
    <>
      <Tool icon="hint" label="Hint" faint={!decision} onClick={ask} />
      {askedAt === decision?.id && <Hints sitting={sitting} onClose={() => setAskedAt(null)} />}
    </>
  );
}
