/** What needs attention at a live table, in strips under the top bar. */

import { useTable } from "@kit";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Api, TableCall } from "../api/client";
import { listed } from "../kit/helpers";
import type { Link } from "./link";
import { linkOfSeat, type Sitting, seatName } from "./sitting";
import { useRequest } from "./tools";

export function Banner({ kind, text, children }: { kind: string; text: string; children?: ComponentChildren }) {
  return (
    <div class="banner" data-banner={kind}>
      <p role="status">{text}</p>
      {children}
    </div>
  );
}

export function ConnectionBanner({ links }: { links: Link[] }) {
  const lost = links.map((link) => link.state.value.lost).find(Boolean);
  const unsent = links.map((link) => link.state.value.unsent).find(Boolean);
  if (unsent)
    return <Banner kind="connection" text={`${unsent.cause} “${unsent.label}” is kept, and will be sent again.`} />;
  return lost ? <Banner kind="connection" text={`${lost} Reconnecting…`} /> : null;
}

function ProposalBanner({ sitting, proposal }: { sitting: Sitting; proposal: Api["Proposal"] }) {
  const { link, table } = sitting;
  const request = useRequest();
  const voters = proposal.waiting.flatMap((seat) => linkOfSeat(sitting, seat) ?? []);
  const vote = (call: TableCall, agree: boolean) =>
    call<Api["Outcome"]>("POST", `/proposals/${proposal.id}`, { agree });
  async function agree() {
    for (const voter of voters) if ((await vote(voter.call, true)).done) return;
  }
  const waiting = listed(proposal.waiting.map((seat) => seatName(table, seat)));
  const asHost = proposal.by === null && voters.length === 0 ? sitting.asHost : null;
  const mine = asHost !== null || proposal.by === table.seat;
  return (
    <Banner kind="proposal" text={voters.length ? proposal.text : `${proposal.text} Waiting for ${waiting}.`}>
      {voters.length > 0 && (
        <button type="button" class="button small primary" onClick={() => request(agree())}>
          Agree
        </button>
      )}
      {(proposal.may_refuse || asHost || voters.length > 0) && (
        <button
          type="button"
          class="button small"
          onClick={() => request(vote(asHost ?? (voters[0] ?? link).call, false))}
        >
          {mine ? "Withdraw" : "Refuse"}
        </button>
      )}
    </Banner>
  );
}

/** A lobby's link only watches once the game has started, which surprises someone who came back for their seat. */
function LatecomerBanner() {
  const [read, setRead] = useState(false);
  if (read) return null;
  return (
    <Banner
      kind="latecomer"
      text="The game has started, and you are watching. If you had a seat, ask the host for a new link."
    >
      <button type="button" class="button small" onClick={() => setRead(true)}>
        Watch
      </button>
    </Banner>
  );
}

export function Banners({ sitting, onMenu }: { sitting: Sitting; onMenu(): void }) {
  const { table, links, link, holding } = sitting;
  const request = useRequest();
  const mine = table.seats[table.seat ?? -1];
  const playing = table.status === "playing";
  const handedOver = useTable().events.findLast(
    (event) =>
      event.type === "table" && event.seat === table.seat && (event.what === "clock" || event.what === "stand-in"),
  );
  const timedOut = handedOver?.what === "clock";
  const unseated = playing ? table.waiting.filter((seat) => table.seats[seat]?.open) : [];
  return (
    <>
      <ConnectionBanner links={links} />
      {table.proposals.map((proposal) => (
        <ProposalBanner key={proposal.id} sitting={sitting} proposal={proposal} />
      ))}
      {playing && table.role === "watcher" && !table.creator_holds_all_seats && <LatecomerBanner />}
      {playing && mine?.resigned && <Banner kind="resigned" text="You have resigned, and a bot plays your seat." />}
      {playing && mine?.bot && !mine.resigned && (
        <Banner
          kind="stand-in"
          text={timedOut ? "Your time ran out, so a bot is playing your seat." : "A bot is playing your seat."}
        >
          <button type="button" class="button small primary" onClick={() => request(link.call("DELETE", "/stand-in"))}>
            Take it back
          </button>
        </Banner>
      )}
      {unseated.length > 0 && (
        <Banner
          kind="unseated"
          text={`Waiting for a friend to join as ${listed(unseated.map((seat) => seatName(table, seat)))}.`}
        >
          {holding.host && (
            <button type="button" class="button small" onClick={onMenu}>
              Show the link
            </button>
          )}
        </Banner>
      )}
    </>
  );
}
