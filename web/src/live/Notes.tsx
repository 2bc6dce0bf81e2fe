/** A seat's private notes. They are kept on this device until the server has them. */

import { Dialog } from "@kit";
import { useEffect, useState } from "preact/hooks";
import type { Api } from "../api/client";
import { useFetched } from "../api/fetched";
import { Problem } from "../shell/Page";
import { recall, remember } from "../shell/storage";
import type { Link } from "./link";
import type { Sitting } from "./sitting";

const NOTES_LIMIT = 4000;
/** Keystrokes that follow each other this closely share one request. */
const PAUSE = 600;

let lastSave: Promise<unknown> = Promise.resolve();

/** One save at a time, so that an older text never lands on a newer one. */
function save(link: Link, key: string): Promise<string | undefined> {
  async function send() {
    const text = recall<string>(key);
    if (text === undefined) return;
    await link.call("PUT", "/notes", { text });
    if (recall(key) === text) remember(key, undefined);
    return text;
  }
  const saving = lastSave.then(send);
  lastSave = saving.catch(() => {});
  return saving;
}

export function Notes({ sitting: { link, table }, onClose }: { sitting: Sitting; onClose(): void }) {
  const key = `notes.${table.id}.${table.seat}`;
  const [typed, setTyped] = useState(() => recall<string>(key));
  const [paused, setPaused] = useState(typed);
  const stored = useFetched(() => link.call<Api["Notes"]>("GET", "/notes"), []);
  const saving = useFetched(() => save(link, key).then(() => paused), [paused]);
  useEffect(() => {
    const timer = setTimeout(() => setPaused(typed), PAUSE);
    return () => clearTimeout(timer);
  }, [typed]);
  useEffect(() => () => void save(link, key).catch(() => {}), []);

  function type(text: string) {
    remember(key, text);
    setTyped(text);
  }

  const text = typed ?? stored.value?.text;
  const failure = saving.error && `${saving.error.message} This device keeps them until they can be saved.`;
  return (
    <Dialog title="Notes" class="notes" onClose={onClose}>
      <p class="dim">Only this seat can read them, on any of its devices. They are left out of the game's record.</p>
      <textarea
        aria-label="Your notes"
        rows={10}
        readOnly={text === undefined}
        value={text ?? ""}
        onInput={(event) => type(event.currentTarget.value)}
      />
      <div class="sheet-head dim">
        <span role="status">
          {typed !== undefined && (failure ? "Not saved" : saving.value === typed ? "Saved" : "Saving…")}
        </span>
        <span>
          {[...(text ?? "")].length.toLocaleString("en")} of {NOTES_LIMIT.toLocaleString("en")} characters
        </span>
      </div>
      <Problem text={failure ?? (text === undefined ? stored.error?.message : null)} />
    </Dialog>
  );
}
