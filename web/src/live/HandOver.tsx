/** Several seats on one device: whose secrets are on screen, and the cover between them. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { coverOf } from "../games";
import { classes, listed } from "../kit/helpers";
import { keep } from "../shell/holdings";
import { Mark } from "../shell/Page";
import { forcedAction } from "../table/play";
import { BringKeysHere } from "./KeyBanners";
import type { Link } from "./link";
import { isShared, linkOfSeat, nameOnDevice, ownSeats, type Sitting } from "./sitting";

/** Time for one person who plays every seat to see what a move did, before the next seat is shown. */
const LINGER = 1400;
/** The cover takes no press for this long, so that the end of a double tap cannot lift it. */
const SETTLING = 700;

const decisionOf = (link: Link | undefined) => link?.state.value.table?.decision;
const forcedOf = (link: Link) => forcedAction(decisionOf(link));

/** Among several people, the screen never changes hands by itself: each ends their own look. */
export function useHandOver(sitting: Sitting) {
  const { links, table, holding } = sitting;
  const next = links.find((link) => decisionOf(link) && !forcedOf(link));
  const [token, setToken] = useState(holding.solo ? (next ?? sitting.link).token : null);
  const chosen = links.find((link) => link.token === token);
  const nothingToHide = !isShared(sitting) || table.status === "finished";
  const shown = chosen ?? (nothingToHide ? links[0] : undefined);
  const cover = () => setToken(null);

  // Keyed by the decision, so that someone who chooses to look at an idle seat is left to look.
  const awaited = next ? `${next.token} ${decisionOf(next)?.id}` : null;
  const [putOff, setPutOff] = useState<string | null>(null);
  const movesOn = holding.solo && chosen && !decisionOf(chosen) && awaited !== putOff;
  useEffect(() => {
    if (!movesOn || !next) return;
    const timer = setTimeout(() => setToken(next.token), LINGER);
    return () => clearTimeout(timer);
  }, [movesOn, awaited]);

  // Whoever wakes the device may not be the one who put it down.
  useLayoutEffect(() => {
    if (holding.solo) return;
    const putDown = () => document.hidden && cover();
    document.addEventListener("visibilitychange", putDown);
    return () => document.removeEventListener("visibilitychange", putDown);
  }, [holding.solo]);

  const unseen = links.find((link) => link !== shown && forcedOf(link));
  useEffect(() => {
    const action = unseen && forcedOf(unseen);
    if (action) void unseen.act(action.name);
  }, [unseen, decisionOf(unseen)?.id]);

  function show(link: Link) {
    setPutOff(link === next ? null : awaited);
    setToken(link.token);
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
  const elsewhere = ownSeats(table).filter((seat) => !linkOfSeat(sitting, seat));

  // The buttons move when another seat becomes due, so they settle afresh. No key that is still held can press one.
  const heading = useRef<HTMLHeadingElement>(null);
  const due = next?.token ?? "";
  const [settledFor, setSettledFor] = useState<string | null>(null);
  useLayoutEffect(() => {
    heading.current?.focus();
    const timer = setTimeout(() => setSettledFor(due), SETTLING);
    return () => clearTimeout(timer);
  }, [due]);
  const lift = (link: Link, words: string, look: string) => (
    <button key={link.token} type="button" class={look} disabled={settledFor !== due} onClick={() => show(link)}>
      {words} {nameOf(link)}
    </button>
  );

  return (
    <div class={classes("screen page", coverOf(table.game)?.theme)}>
      <main class="message hand-over" data-hand-over>
        <Mark />
        <h1 ref={heading} tabIndex={-1}>
          {next ? `Pass the device to ${nameOf(next)}` : "Who is looking?"}
        </h1>
        <p class="dim">Everyone else, look away: the next screen shows that seat's secrets.</p>
        {next && lift(next, "I am", "button primary")}
        <div class="buttons">
          {links.filter((link) => link !== next).map((link) => lift(link, "Look as", "button small"))}
        </div>
        {elsewhere.length > 0 ? (
          <>
            <p class="problem">
              This device has no key to {listed(elsewhere.map((seat) => nameOnDevice(sitting, seat)))}, which began on
              the same device as this seat.
            </p>
            <BringKeysHere sitting={sitting} label="Bring every seat here, and sign other devices out" />
          </>
        ) : (
          <label class="check dim">
            <input type="checkbox" checked={holding.solo} onChange={() => keep(holding, { solo: !holding.solo })} />
            One person plays all these seats: skip this screen from now on
          </label>
        )}
      </main>
    </div>
  );
}
