/** Links that open nothing: why not, and the way back in. */

import { useFetched } from "../api/fetched";
import { lookUp } from "../api/tables";
import { enter, type Holding } from "../shell/holdings";
import { isKey } from "../shell/keys";
import { FrontPageLink, Message } from "../shell/Page";

const MISTYPED =
  "It is mistyped or cut short: the key after its # sign is not one that this server makes. Copy all of it again, or ask another player for a new link.";

function SavedGamesLink() {
  return (
    <p class="dim">
      If you saved your games, or have them on another device, <a href="/games">bring them here</a>.
    </p>
  );
}

export function KeylessLink() {
  return (
    <Message title="This link is not whole">
      <p role="alert">
        It has no key, the part after a # sign, and this browser has none for its table. If it came in an alert, open it
        in the browser that you play in. Otherwise ask for it again, and copy all of it.
      </p>
      <SavedGamesLink />
      <FrontPageLink />
    </Message>
  );
}

/** The same holding without its seats, if the host's key or the lobby's link still opens the table. */
async function unseated(known: Holding | undefined): Promise<Partial<Holding> | null> {
  if (!known?.seats.length) return null;
  for (const token of [known.host, known.invite]) {
    if (token && (await lookUp([{ id: known.id, token }]))[0]?.table)
      return token === known.host ? { seats: [] } : { seats: [], host: undefined, watch: undefined };
  }
  return null;
}

interface DeadLinkProps {
  token: string;
  /** In the server's words, which say how to get back in. */
  cause?: string | null;
  known?: Holding;
  /** Another holding on this device, with a seat at the same table. */
  seated?: Holding;
}

export function DeadLink({ token, cause, known, seated }: DeadLinkProps) {
  const remains = useFetched(() => unseated(known), [token]).value;
  return (
    <Message title="This link does not work">
      <p role="alert">{isKey(token) ? cause : MISTYPED}</p>
      <div class="buttons">
        {seated && (
          <button type="button" class="button primary" onClick={() => enter(seated, {})}>
            Go to my seat at this table
          </button>
        )}
        {known && remains && (
          <button type="button" class="button" onClick={() => enter(known, remains)}>
            Open the table without a seat
          </button>
        )}
        <FrontPageLink />
      </div>
    </Message>
  );
}
