import "./alerts.css";
import { Dialog } from "@kit";
import { useState } from "preact/hooks";
import { useFetched } from "../api/fetched";
import { useStore } from "../kit/store";
import type { Sitting } from "../live/sitting";
import { Problem } from "../shell/Page";
import { preferences } from "../shell/storage";
import { mayNotify, notificationsBarred } from "./notifications";
import { Places } from "./Places";
import { DiscordForm, NtfyForm } from "./services";
import { alertsAt, subscribeToPushes } from "./subscriptions";
import { ThisDevice } from "./ThisDevice";

function AlertsDialog({ sitting, onClose }: { sitting: Sitting; onClose(): void }) {
  const [changes, setChanges] = useState(0);
  const changed = () => setChanges((count) => count + 1);
  const notifying = useStore(preferences).notifications && mayNotify();
  const push = useFetched(async () => (notifying ? subscribeToPushes(sitting) : null), [notifying]);
  const { value: alerts, error } = useFetched(() => alertsAt(sitting), [changes, push.value]);
  const noPush = !!notificationsBarred() || (notifying && !!push.error);
  const has = (kind: string) => !!alerts?.subscriptions.some((place) => place.kind === kind);
  return (
    <Dialog title="Alerts" class="alerts" onClose={onClose}>
      <p class="dim">
        Close the page, and be told when it is your move or the table needs your answer. An alert shows no card, and
        lets nobody into your seat.
      </p>
      <ThisDevice sitting={sitting} pushId={push.value} pushProblem={push.error?.message} onChange={changed} />
      <Problem text={error?.message ?? null} />
      {alerts?.push_key === null && (
        <p class="problem">Whoever runs this server has turned off alerts to closed pages.</p>
      )}
      {alerts?.push_key && (
        <>
          <div class="menu-part">
            <h3 class="eyebrow">{noPush ? "Use an app instead" : "Through another app"}</h3>
            <NtfyForm sitting={sitting} offered={noPush && !has("ntfy") && !has("discord")} onAdded={changed} />
            <DiscordForm sitting={sitting} onAdded={changed} />
          </div>
          <Places sitting={sitting} places={alerts.subscriptions} pushId={push.value} onChange={changed} />
        </>
      )}
    </Dialog>
  );
}

/** The way in, for the lobby and the table's menu. */
export function AlertsPart({ sitting }: { sitting: Sitting }) {
  const [open, setOpen] = useState(false);
  if (sitting.table.seat === null) return null;
  return (
    <div class="menu-part">
      <h3 class="eyebrow">Alerts</h3>
      <div class="buttons">
        <button type="button" class="button small" onClick={() => setOpen(true)}>
          Tell me when it is my move
        </button>
      </div>
      {open && <AlertsDialog sitting={sitting} onClose={() => setOpen(false)} />}
    </div>
  );
}
