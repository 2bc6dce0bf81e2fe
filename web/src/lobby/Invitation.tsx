import { useCatalogue } from "../api/catalogue";
import type { Api } from "../api/client";
import { useTask } from "../api/fetched";
import { Presence } from "../live/Players";
import { occupant, type Sitting } from "../live/sitting";
import { GameHeading, myName, NameField } from "../setup/forms";
import { enter } from "../shell/holdings";
import { Page, Problem } from "../shell/Page";

/** A one-use link. It is spent only when the button is pressed, so a chat program's preview cannot use it up. */
export function Invitation({ sitting: { link, table } }: { sitting: Sitting }) {
  const game = useCatalogue().value?.games.find((entry) => entry.id === table.game);
  const { run, busy, problem } = useTask();

  async function join() {
    const { token } = await link.call<Api["Seated"]>("POST", "/join", { name: myName() });
    enter({ id: table.id, seats: [token] }, {});
  }

  function submit(event: Event) {
    event.preventDefault();
    void run(join);
  }

  return (
    <Page title="You are invited" game={table.game} class="split">
      <GameHeading id={table.game} game={game} eyebrow="You are invited" />
      <form class="sheet" onSubmit={submit}>
        <h2>Your seat is {table.seats[table.offered_seat ?? -1]?.title}</h2>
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
        <Problem text={problem} />
        <button type="submit" class="button primary" disabled={busy}>
          Take my seat
        </button>
        <p class="dim">This link works once. In return you get a key to the seat that only this device sees.</p>
      </form>
    </Page>
  );
}
