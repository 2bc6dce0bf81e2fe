/** Who is at the table, the links to it, alerts, and the ways of leaving. */

import { Dialog } from "@kit";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { AlertsPart } from "../alerts/AlertsDialog";
import type { Api } from "../api/client";
import { useTask } from "../api/fetched";
import { NetworkHelp, ShareLink } from "../lobby/ShareLink";
import { TableEdition } from "../setup/EditionName";
import { describeSettings } from "../setup/forms";
import { enter, forget } from "../shell/holdings";
import { Problem } from "../shell/Page";
import { go } from "../shell/router";
import { SHORTCUTS } from "../table/keyboard";
import { Confirm } from "../table/messages";
import { Pace } from "./Pace";
import { Players } from "./Players";
import type { Sitting } from "./sitting";

function Offer({ title, about, children }: { title: string; about: string; children: ComponentChildren }) {
  return (
    <details>
      <summary>{title}</summary>
      <div class="stack">
        <p class="dim">{about}</p>
        <NetworkHelp />
        {children}
      </div>
    </details>
  );
}

function Links({ sitting: { holding, link, table } }: { sitting: Sitting }) {
  const { run, problem } = useTask();
  const watch = holding.watch ?? holding.invite;
  async function renew() {
    const { token } = await link.call<Api["Seated"]>("POST", "/token");
    enter(holding, { seats: holding.seats.map((old) => (old === link.token ? token : old)) });
  }
  if (table.seat === null && !watch && !holding.host) return null;
  return (
    <div class="menu-part">
      <h3 class="eyebrow">Links</h3>
      {table.seat !== null && (
        <Offer
          title="Move my seat to another device"
          about="Open this there. Whoever has it can see your secrets and play for you, so keep it to yourself."
        >
          <ShareLink id={table.id} token={link.token} label="Your seat's link" />
          <button type="button" class="button small" onClick={() => run(renew)}>
            Sign my other devices out
          </button>
          <Problem text={problem} />
        </Offer>
      )}
      {watch && (
        <Offer title="Invite a spectator" about="Spectators see only what is public, and cannot talk.">
          <ShareLink id={table.id} token={watch} label="The spectators' link" />
        </Offer>
      )}
      {holding.host && (
        <Offer
          title="Host from another device"
          about="Whoever has this can reissue seats and delete the table. It shows no secrets."
        >
          <ShareLink id={table.id} token={holding.host} label="The host's link" />
        </Offer>
      )}
    </div>
  );
}

interface Exit {
  verb: string;
  /** Asked first, if there is no way back. */
  warning?: string;
  take(): Promise<unknown>;
}

function exits({ holding, link, table, asHost }: Sitting): Exit[] {
  const mine = table.seats[table.seat ?? -1];
  const found: Exit[] = [];
  if (mine && !mine.resigned && table.status === "playing") {
    if (!mine.bot) found.push({ verb: "Let a bot play for me", take: () => link.call("PUT", "/stand-in", {}) });
    found.push({
      verb: "Abandon the game",
      warning: "The game ends with no winner, once every other player has agreed.",
      take: () => link.call("POST", "/proposals", { kind: "abandon" }),
    });
    found.push({
      verb: "Resign",
      warning: "You give up your seat for good. If other people are playing, a bot finishes the game in your place.",
      take: () => link.call("POST", "/resign"),
    });
  }
  if (asHost)
    found.push({
      verb: "Delete the table",
      warning: "The game and its record are deleted from the server, for everyone and for good.",
      async take() {
        await asHost("DELETE", "");
        go("/");
        forget(holding);
      },
    });
  return found;
}

export function Exits({ sitting, onDone }: { sitting: Sitting; onDone?(): void }) {
  const { run, busy, problem } = useTask();
  const [asked, setAsked] = useState<Exit | null>(null);
  const take = (exit: Exit) => run(() => exit.take().then(onDone));
  function answer(goAhead: boolean) {
    if (goAhead && asked) void take(asked);
    setAsked(null);
  }
  const offered = exits(sitting);
  if (offered.length === 0) return null;
  return (
    <div class="menu-part">
      <h3 class="eyebrow">Leaving</h3>
      <div class="buttons">
        {offered.map((exit) => (
          <button
            key={exit.verb}
            type="button"
            class="button small"
            disabled={busy}
            onClick={() => (exit.warning ? setAsked(exit) : take(exit))}
          >
            {exit.verb}
          </button>
        ))}
      </div>
      <Problem text={problem} />
      {asked && (
        <Confirm title={`${asked.verb}?`} verb={asked.verb} answer={answer}>
          {asked.warning}
        </Confirm>
      )}
    </div>
  );
}

export function TableMenu({ sitting, onClose }: { sitting: Sitting; onClose(): void }) {
  const { table } = sitting;
  return (
    <Dialog title="This table" side onClose={onClose}>
      <Players sitting={sitting} onAsked={onClose} />
      <Links sitting={sitting} />
      <AlertsPart sitting={sitting} />
      <div class="menu-part">
        <h3 class="eyebrow">Set-up</h3>
        <TableEdition sitting={sitting} />
        <p class="dim">{describeSettings(table.settings)}</p>
        <Pace sitting={sitting} />
        <details>
          <summary>Keyboard</summary>
          <dl class="shortcuts">
            {SHORTCUTS.map(([keys, use]) => (
              <div key={keys}>
                <dt>
                  <code>{keys}</code>
                </dt>
                <dd class="dim">{use}</dd>
              </div>
            ))}
          </dl>
        </details>
      </div>
      <Exits sitting={sitting} onDone={onClose} />
    </Dialog>
  );
}
