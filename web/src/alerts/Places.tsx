import { useState } from "preact/hooks";
import type { Api } from "../api/client";
import { useTask } from "../api/fetched";
import type { Sitting } from "../live/sitting";
import { Problem } from "../shell/Page";
import { prefer, preferences } from "../shell/storage";
import { unsubscribe } from "./subscriptions";

const NAMES = { push: "Another browser", ntfy: "ntfy", discord: "Discord" };

interface PlacesProps {
  sitting: Sitting;
  places: Api["Subscribed"][];
  /** This browser's own, which its tick box ends. */
  pushId?: string | null;
  onChange(): void;
}

/** Everywhere that this person is alerted from this table. */
export function Places({ sitting, places, pushId, onChange }: PlacesProps) {
  const { run, busy, problem } = useTask();
  const [tested, setTested] = useState<string | null>(null);
  async function test(id: string) {
    setTested(null);
    await sitting.link.call("POST", `/alerts/${id}/test`).finally(onChange);
    setTested(id);
  }
  async function remove(id: string) {
    await unsubscribe(sitting, id);
    if (preferences.value.ntfy?.id === id) prefer({ ntfy: null });
    onChange();
  }
  return (
    <div class="menu-part">
      <h3 class="eyebrow">When your page is closed</h3>
      {places.length === 0 && <p class="dim">No alert from this game reaches you yet.</p>}
      <ul class="stack">
        {places.map(({ id, kind, host }) => (
          <li key={id} class="alert-row">
            <span>
              {id === pushId ? "This device" : NAMES[kind]}
              <small class="dim" role="status">
                {id === tested ? "A test is on its way." : host}
              </small>
            </span>
            <button type="button" class="button small" disabled={busy} onClick={() => run(() => test(id))}>
              Send a test
            </button>
            {id !== pushId && (
              <button type="button" class="button small" disabled={busy} onClick={() => run(() => remove(id))}>
                Remove
              </button>
            )}
          </li>
        ))}
      </ul>
      <Problem text={problem} />
    </div>
  );
}
