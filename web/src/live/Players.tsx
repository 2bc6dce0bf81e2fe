import { classes } from "@kit";

import { type Api, ApiError, tableCall } from "../api/client";
import { useFetched, useTask } from "../api/fetched";
import { NetworkHelp, ShareLink } from "../lobby/ShareLink";
import { keep } from "../shell/holdings";
import { Problem } from "../shell/Page";
import { Countdown } from "./Clock";
import { linkOfSeat, occupant, ownSeats, type Sitting } from "./sitting";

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

/** The invitation that this device was given for a seat, unless it has been used, refused or replaced since. */
function useInvite({ table, holding }: Sitting, at: number, request?: Api["Proposal"]): string | undefined {
  const invite = request || table.seats[at]?.open ? holding.invites?.[at] : undefined;
  async function checked() {
    try {
      return invite && (await tableCall(table.id, invite)<Api["Table"]>("GET", "")).role === "invited" && invite;
    } catch (error) {
      if (error instanceof ApiError && error.status === 401) return false;
      throw error;
    }
  }
  const { value } = useFetched(checked, [invite, request?.id]);
  return value === invite ? invite : undefined;
}

function Player({ sitting, at, onAsked }: { sitting: Sitting; at: number; onAsked(): void }) {
  const { table, holding, link, asHost } = sitting;
  const { run, busy, problem } = useTask();
  const seat = table.seats[at] as Api["Seat"];
  const request = table.proposals.find((one) => one.kind === "reissue" && one.seat === at);
  const invite = useInvite(sitting, at, request);
  const mine = ownSeats(table).includes(at);
  const isPlayer = table.seat !== null && !table.seats[table.seat]?.resigned;
  const mayReplace = isPlayer && !mine && !seat.bot && table.waiting.includes(at);
  // Only the host invites somebody new. For anything else a seat's word counts for more, since it is a known person's.
  const ask = seat.holder === null ? seat.open && asHost : table.seat === null ? asHost : link.call;
  const mayReissue = !!ask && !mine && !invite && !request && !table.rematch;

  async function reissue() {
    const answer = ask && (await ask<Api["Reissued"]>("POST", "/reissue", { seat: at }));
    if (answer) keep(holding, { invites: { ...holding.invites, [at]: answer.invite } });
  }

  const replace = () => link.call("POST", "/proposals", { kind: "replace", seat: at }).then(onAsked);

  return (
    <li class="stack" data-seat={at}>
      <div class="player">
        <Presence seat={seat} />
        <strong>{seat.title}</strong>
        <bdi class="dim">{occupant(seat, mine)}</bdi>
        {seat.deadline !== null && <Countdown deadline={seat.deadline} />}
      </div>
      {(mayReplace || mayReissue) && (
        <div class="player-offers">
          {mayReplace && (
            <button type="button" class="link" disabled={busy} onClick={() => run(replace)}>
              Let a bot stand in
            </button>
          )}
          {mayReissue && (
            <button type="button" class="link" disabled={busy} onClick={() => run(reissue)}>
              Reissue a lost link
            </button>
          )}
        </div>
      )}
      {invite && (
        <>
          <p class="dim">
            Send this to your friend. It works once{request ? ", after the other players have agreed." : "."}
          </p>
          <ShareLink id={table.id} token={invite} label={`The link for ${seat.title}`} />
        </>
      )}
      {request && (
        <p class="dim">
          {request.waiting.length === 0
            ? "Too few players are left to vouch for a new link, so it needs this seat's own word. Failing that,"
            : "If they cannot answer,"}{" "}
          whoever runs the server can make one with{" "}
          <code>
            odyssey tables reissue {table.id} {at}
          </code>
          , adding the same <code>--db</code> and <code>--public-url</code> as the server has, if any.
        </p>
      )}
      <Problem text={problem} />
    </li>
  );
}

export function Players({ sitting, onAsked }: { sitting: Sitting; onAsked(): void }) {
  const { table, holding } = sitting;
  const othersPlay = table.seats.some((seat, at) => seat.holder !== null && !linkOfSeat(sitting, at));
  return (
    <div class="menu-part">
      <h3 class="eyebrow">Players</h3>
      {table.seats.some((seat, at) => seat.open && holding.invites?.[at]) && <NetworkHelp />}
      <ul class="players">
        {table.seats.map((_, at) => (
          <Player key={at} sitting={sitting} at={at} onAsked={onAsked} />
        ))}
      </ul>
      {table.creator_holds_all_seats && othersPlay && (
        <p class="dim">Whoever made this table was given the keys to every seat.</p>
      )}
    </div>
  );
}
