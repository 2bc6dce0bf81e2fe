import { useEffect } from "preact/hooks";
import { checkForUpgrade, outdated } from "../api/upgrade";
import { useStore } from "../kit/store";

/** Says so when the server has been upgraded. The reload is left to the player, who may be typing. */
export function Upgraded() {
  useEffect(() => {
    const check = () => document.hidden || checkForUpgrade();
    document.addEventListener("visibilitychange", check);
    return () => document.removeEventListener("visibilitychange", check);
  }, []);
  if (!useStore(outdated)) return null;
  return (
    <div class="banner upgraded" role="status" data-banner="upgrade">
      The server has been upgraded, and this page is out of date. Your games are safe.
      <button type="button" class="button small primary" onClick={() => location.reload()}>
        Reload
      </button>
    </div>
  );
}
