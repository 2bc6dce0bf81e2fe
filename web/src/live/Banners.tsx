/** What needs attention at a live table, in strips under the top bar. */

import { useTable } from "@kit";
import { listed } from "../kit/helpers";
import { Banner, Remark } from "../shell/Banner";
import { goToRematch } from "./Afterwards";
import { KeyBanners } from "./KeyBanners";
import type { Link } from "./link";
import { ProposalBanner } from "./ProposalBanner";
import { type Sitting, seatName } from "./sitting";
import { useRequest } from "./tools";

export function ConnectionBanner({ links }: { links: Link[] }) {
  const lost = links.map((link) => link.state.value.lost).find(Boolean);
  const unsent = links.map((link) => link.state.value.unsent).find(Boolean);
  if (unsent)
    return <Banner kind="connection" text={`${unsent.cause} “${unsent.label}” is kept, and will be sent again.`} />;
  return lost ? <Banner kind="connection" text={`${lost} Reconnecting…`} /> : null;
}

function StandInBanner({ sitting: { table, link } }: { sitting: Sitting }) {
  const request = useRequest();
  const handedOver = useTable().events.findLast(
    (event) =>
      event.type === "table" && event.seat === table.seat && (event.what === "clock" || event.what === "stand-in"),
  );
  const cause = handedOver?.what === "clock" ? "Your time ran out, so a bot" : "A bot";
  const talk = table.mine?.bot_talks ? "It may talk for you." : "It tells nobody your cards.";
  return (
    <Banner kind="stand-in" text={`${cause} is playing your seat. ${talk}`}>
      <button type="button" class="button small primary" onClick={() => request(link.call("DELETE", "/stand-in"))}>
        Take it back
      </button>
    </Banner>
  );
}

export function Banners({ sitting, onMenu }: { sitting: Sitting; onMenu(): void }) {
  const { table, links, holding } = sitting;
  const mine = table.seats[table.seat ?? -1];
  const playing = table.status === "playing";
  const unseated = playing ? table.waiting.filter((seat) => table.seats[seat]?.open) : [];
  return (
    <>
      <ConnectionBanner links={links} />
      <KeyBanners sitting={sitting} />
      {table.proposals.map((proposal) => (
        <ProposalBanner key={proposal.id} sitting={sitting} proposal={proposal} />
      ))}
      {playing && table.role === "watcher" && !table.creator_holds_all_seats && (
        // A lobby's link only watches once the game has started, which surprises someone who came back for their seat.
        <Remark
          kind="latecomer"
          text="The game has started, and you are watching. If you had a seat, ask any player for a new link."
          close="Watch"
        />
      )}
      {playing && mine?.resigned && <Banner kind="resigned" text="You have resigned, and a bot plays your seat." />}
      {playing && mine?.bot && !mine.resigned && <StandInBanner sitting={sitting} />}
      {unseated.length > 0 && (
        <Banner
          kind="unseated"
          text={`Waiting for a friend to join as ${listed(unseated.map((seat) => seatName(table, seat)))}.`}
        >
          {(holding.host || unseated.some((seat) => holding.invites?.[seat])) && (
            <button type="button" class="button small" onClick={onMenu}>
              Show the link
            </button>
          )}
        </Banner>
      )}
      {table.rematch && (
        <Banner kind="rematch" text="A rematch has started.">
          <button type="button" class="button small primary" onClick={() => goToRematch(sitting)}>
            Go to it
          </button>
        </Banner>
      )}
    </>
  );
}
