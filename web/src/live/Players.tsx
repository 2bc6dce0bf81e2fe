import { classes } from "@kit";

import type { Api } from "../api/client";
import { useTask } from "../api/fetched";
import { NetworkHelp, ShareLink } from "../lobby/ShareLink";
import { keep } from "../shell/holdings";
import { Problem } from "../shell/Page";
import { Countdown } from "./Clock";
import { linkOfSeat, occupant, type Sitting } from "./sitting";

/** Its shape says who is in a seat: a filled dot is here, a ring is away, a square is a bot, dashes are nobody. */
export function Presence({ seat }: { seat: Api["Seat"] }) {
  return <span class={classes("presence", seat.open ? "open" : seat.bot ? "bot" : seat.present && "here")} />;
}

/** Shown while the game waits for someone who is not here. It leads to what can be done about that. */
export function Away({ sitting, onClick }: { sitting: Sitting; onClick(): void }) {
  const { seats, waiting } = sitting.table;
  const away = seats.find(
    (seat, at) => waiting.includes(at) && !seat.present && !seat.bot && !seat.open && !linkOfSeat(sitting, at),
  );
  if (!away) return null;
  return (
    <button type="button" class="button small away" onClick={onClick}>
      <Presence seat={away} />
      <span class="away-name">{away.title} is</span> away
    </button>
  );
}

export function Players({ sitting, onAsked }: { sitting: Sitting; onAsked(): void }) {
  const { table, holding, link, asHost } = sitting;
  const { run, busy, problem } = useTask();
  const playing = table.status === "playing";
  const othersPlay = table.seats.some((seat, at) => seat.holder !== null && !linkOfSeat(sitting, at));
  const beingReissued = (seat: number) => table.proposals.some((one) => one.kind === "reissue" && one.seat === seat);
  const inviteFor = (seat: number) =>
    playing && (table.seats[seat]?.open || beingReissued(seat)) ? holding.invites?.[seat] : undefined;

  async function reissue(seat: number) {
    // The seat may show as open before the answer comes, and its spent link must not reappear meanwhile.
    keep(holding, { invites: { ...holding.invites, [seat]: "" } });
    const answer = await asHost?.<Api["Reissued"]>("POST", "/reissue", { seat });
    if (answer) keep(holding, { invites: { ...holding.invites, [seat]: answer.invite } });
  }

  const replace = (seat: number) => link.call("POST", "/proposals", { kind: "replace", seat }).then(onAsked);

  return (
    <div class="menu-part">
      <h3 class="eyebrow">Players</h3>
      {table.seats.some((_, at) => inviteFor(at)) && <NetworkHelp />}
      <ul class="players">
        {table.seats.map((seat, at) => {
          const mine = linkOfSeat(sitting, at) !== undefined;
          const absent = playing && !mine && !seat.present && !seat.resigned && (seat.open || seat.holder !== null);
          const invite = inviteFor(at);
          return (
            <li key={at} class="stack" data-seat={at}>
              <div class="player">
                <Presence seat={seat} />
                <strong>{seat.title}</strong>
                <bdi class="dim">{occupant(seat, mine)}</bdi>
                {seat.deadline !== null && <Countdown deadline={seat.deadline} />}
              </div>
              {invite && (
                <>
                  <p class="dim">
                    Send this to your friend. It works once
                    {beingReissued(at) ? ", after the other players have agreed." : "."}
                  </p>
                  <ShareLink id={table.id} token={invite} label={`The link for ${seat.title}`} />
                </>
              )}
              {absent && (
                <div class="buttons">
                  {table.seat !== null && !seat.bot && (
                    <button type="button" class="button small" disabled={busy} onClick={() => run(() => replace(at))}>
                      Let a bot stand in
                    </button>
                  )}
                  {asHost && !invite && (
                    <button type="button" class="button small" disabled={busy} onClick={() => run(() => reissue(at))}>
                      Reissue a lost link
                    </button>
                  )}
                </div>
              )}
            </li>
          );
        })}
      </ul>
      <Problem text={problem} />
      {table.creator_holds_all_seats && othersPlay && (
        <p class="dim">Whoever made this table was given the keys to every seat.</p>
      )}
    </div>
  );
}
