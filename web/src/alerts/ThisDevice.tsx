import { useTask } from "../api/fetched";
import { useStore } from "../kit/store";
import type { Sitting } from "../live/sitting";
import { Problem } from "../shell/Page";
import { prefer, preferences } from "../shell/storage";
import { askToNotify, mayNotify, notificationsBarred, stopPushes } from "./notifications";
import { chime } from "./sound";
import { unsubscribe } from "./subscriptions";

interface ThisDeviceProps {
  sitting: Sitting;
  /** This browser's subscription at this table, or why it has none. */
  pushId?: string | null;
  pushProblem?: string;
  onChange(): void;
}

export function ThisDevice({ sitting, pushId, pushProblem, onChange }: ThisDeviceProps) {
  const { sound, notifications } = useStore(preferences);
  const { run, problem } = useTask();
  const barred = notificationsBarred();
  const notifying = notifications && mayNotify();

  function toggleSound() {
    prefer({ sound: !sound });
    if (!sound) chime();
  }
  async function toggleNotifications() {
    if (!notifying) await askToNotify();
    prefer({ notifications: !notifying });
    if (!notifying) return;
    await stopPushes();
    if (pushId) await unsubscribe(sitting, pushId);
    onChange();
  }

  return (
    <div class="menu-part">
      <h3 class="eyebrow">On this device</h3>
      {barred ? (
        <p class="problem" data-no-push>
          {barred}
        </p>
      ) : (
        <label class="check">
          <input type="checkbox" checked={notifying} onChange={() => run(toggleNotifications)} />
          <span>
            Notify me
            <small class="dim">In every game that you open here.</small>
          </span>
        </label>
      )}
      {notifying && pushProblem && (
        <p class="problem" data-no-push>
          {pushProblem} So you are notified only while this page is open.
        </p>
      )}
      <Problem text={problem} />
      <label class="check">
        <input type="checkbox" checked={sound} onChange={toggleSound} />
        <span>
          Play a sound
          <small class="dim">On an open page that you have touched.</small>
        </span>
      </label>
    </div>
  );
}
