/** Several seats on one device: whose secrets are on screen, and the blank screen between them. */

import { useEffect, useState } from "preact/hooks";
import { coverOf } from "../games";
import { classes } from "../kit/helpers";
import { keep } from "../shell/holdings";
import { Mark } from "../shell/Page";
import { forcedAction } from "../table/play";
import type { Link } from "./link";
import { nameOnDevice, type Sitting } from "./sitting";

/** Time to see what your last move did before the screen goes blank. */
const LINGER = 1400;

const decisionOf = (link: Link | undefined) => link?.state.value.table?.decision;
const forcedOf = (link: Link) => forcedAction(decisionOf(link));

export function useHandOver({ links, table, holding }: Sitting) {
  const [token, setToken] = useState<string | null>(null);
  const next = links.find((link) => decisionOf(link) && !forcedOf(link));
  const chosen = links.find((link) => link.token === token);
  const nothingToHide = links.length === 1 || table.status === "finished";
  const shown = chosen ?? (nothingToHide ? links[0] : undefined);

  // Keyed by the others' decision, so that someone who chooses to look at an idle seat is left to look.
  const due = next && !decisionOf(chosen) ? `${next.token} ${decisionOf(next)?.id}` : null;
  const [putOff, setPutOff] = useState<string | null>(null);
  useEffect(() => {
    if (due === null || due === putOff || !next) return;
    const timer = setTimeout(() => setToken(holding.solo ? next.token : null), chosen ? LINGER : 0);
    return () => clearTimeout(timer);
  }, [due, putOff, token]);

  const unseen = links.find((link) => link !== shown && forcedOf(link));
  useEffect(() => {
    const action = unseen && forcedOf(unseen);
    if (action) void unseen.act(action.name);
  }, [unseen, decisionOf(unseen)?.id]);

  function show(link: Link) {
    setPutOff(next && next !== link ? `${next.token} ${decisionOf(next)?.id}` : null);
    setToken(link.token);
  }

  function cover() {
    setPutOff(next ? `${next.token} ${decisionOf(next)?.id}` : null);
    setToken(null);
  }

  return { shown, next, show, cover };
}

interface HandOverProps {
  sitting: Sitting;
  next: Link | undefined;
  show(link: Link): void;
}

export function HandOver({ sitting, next, show }: HandOverProps) {
  const { table, links, holding } = sitting;
  const nameOf = (link: Link) => nameOnDevice(sitting, link.state.value.table?.seat);
  return (
    <div class={classes("screen page", coverOf(table.game)?.theme)}>
      <main class="message hand-over" data-hand-over>
        <Mark />
        <h1 aria-live="polite">{next ? `Pass the device to ${nameOf(next)}` : "Who is looking?"}</h1>
        <p class="dim">Everyone else, look away: the next screen shows that seat's secrets.</p>
        {next && (
          <button key={next.token} ref={focusOnce} type="button" class="button primary" onClick={() => show(next)}>
            I am {nameOf(next)}
          </button>
        )}
        <div class="buttons">
          {links
            .filter((link) => link !== next)
            .map((link) => (
              <button key={link.token} type="button" class="button small" onClick={() => show(link)}>
                Look as {nameOf(link)}
              </button>
            ))}
        </div>
        <label class="check dim">
          <input type="checkbox" checked={holding.solo} onChange={() => keep(holding, { solo: !holding.solo })} />
          One person plays all these seats: skip this screen
        </label>
      </main>
    </div>
  );
}

const focusOnce = (button: HTMLElement | null) => button?.focus();
