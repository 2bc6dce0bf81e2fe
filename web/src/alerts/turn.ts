/** Telling someone whose page is open, but who is looking elsewhere, that it is their move. */

import { useEffect, useRef } from "preact/hooks";
import type { Sitting } from "../live/sitting";
import { PRODUCT, useTitle } from "../shell/Page";
import { preferences } from "../shell/storage";
import { dismiss, mayNotify, notify } from "./notifications";
import { chime } from "./sound";
import { useStandingAlerts } from "./subscriptions";

const wantsNotifying = () => preferences.value.notifications && mayNotify();

export function useTurnAlerts(sitting: Sitting, game = PRODUCT): void {
  const { links, table } = sitting;
  const decisions = links.flatMap((link) => link.state.value.table?.decision ?? []);
  // A turn begins with its first real choice, and forced steps after that do not interrupt it.
  const turn = useRef(false);
  turn.current = decisions.some((decision) => !decision.forced) || (turn.current && decisions.length > 0);
  const myMove = turn.current;

  useStandingAlerts(sitting);
  useTitle(myMove ? `● Your move · ${game}` : table.result ? `Game over · ${game}` : game);
  useEffect(() => {
    if (myMove && preferences.value.sound) chime();
    if (!wantsNotifying()) return;
    // It may show on a locked screen, so it does not say what is asked.
    if (myMove && !document.hasFocus()) notify(table.id, `Your move in ${game}`).catch(console.warn);
    else dismiss(table.id).catch(console.warn);
  }, [myMove]);
}
