import { useCatalogue } from "../api/catalogue";
import { useTask } from "../api/fetched";
import { listed } from "../kit/helpers";
import { useStore } from "../kit/store";
import { Presence } from "../live/Players";
import { occupant, type Sitting, seatName } from "../live/sitting";
import { join, tradeUnderWay } from "../live/trades";
import { GameHeading, myName, NameField } from "../setup/forms";
import { Banner } from "../shell/Banner";
import { enter, type Holding } from "../shell/holdings";
import { Page, Problem } from "../shell/Page";

/** A one-use link. It is spent only when the button is pressed, so a chat program's preview cannot use it up. */
export function Invitation({ sitting: { link, table }, seatedBefore }: { sitting: Sitting; seatedBefore?: Holding }) {
  const game = useCatalogue().value?.games.find((entry) => entry.id === table.game);
  const { run, busy, problem } = useTask();
  const delay = useStore(tradeUnderWay)?.problem;
  const offered = table.seats[table.offered_seat ?? -1];
  const isAgreed = offered?.open;
  const asked = table.proposals.find(({ kind, seat }) => kind === "reissue" && seat === table.offered_seat);
  const witnesses = listed(asked?.waiting.map((seat) => seatName(table, seat)) ?? []);

  function submit(event: Event) {
    event.preventDefault();
    if (isAgreed) void run(() => join({ id: table.id, seats: [] }, link.token, { name: myName() }));
  }

  return (
    <Page title="You are invited" game={table.game} class="split">
      <GameHeading id={table.game} game={game} eyebrow="You are invited" />
      <form class="sheet" onSubmit={submit}>
        {seatedBefore && (
          <Banner kind="seated" text="This device already has a seat here, so this link may be meant for a friend.">
            <button type="button" class="button small primary" onClick={() => enter(seatedBefore, {})}>
              Go to my seat
            </button>
          </Banner>
        )}
        <h2>Your seat is {offered?.title}</h2>
        <ul class="players">
          {table.seats.map((seat, at) => (
            <li key={at} class="player">
              <Presence seat={seat} />
              <strong>{seat.title}</strong>
              <bdi class="dim">{at === table.offered_seat ? "Kept for you" : occupant(seat, false)}</bdi>
            </li>
          ))}
        </ul>
        <NameField />
        {!isAgreed && (
          <p class="problem" role="status" data-waiting>
            {witnesses
              ? `This link is waiting for ${witnesses} to agree to it. Keep this page open, or come back later.`
              : "Too few players are left to vouch for this link. Agree to it on a device that still has your seat, or ask whoever runs the server for one."}
          </p>
        )}
        <Problem text={problem ?? delay} />
        <button type="submit" class="button primary" disabled={busy || !isAgreed}>
          Take my seat
        </button>
        <p class="dim">This link works once. In return you get a key to the seat that only this device sees.</p>
      </form>
    </Page>
  );
}
