import { useEffect } from "preact/hooks";
import { tableCall } from "../api/client";
import { useStore } from "../kit/store";
import { Invitation } from "../lobby/Invitation";
import { Lobby } from "../lobby/Lobby";
import { enter, findHolding, type Holding, holdings, keep, mainToken } from "../shell/holdings";
import { FrontPageLink, Loading, Message } from "../shell/Page";
import { LiveTable } from "./LiveTable";
import { useLinks } from "./links";
import type { Sitting } from "./sitting";

/** Every link is /t/ID#TOKEN, and only the server knows what the token is: a seat, the host, a watcher, an invitation. */
export function TablePage({ id, hash }: { id: string; hash: string }) {
  const all = useStore(holdings);
  // Chat programs like to take the punctuation after a link along with it.
  const token = hash.replace(/(%20|[.,;:!)>])+$/, "");
  const known = token ? findHolding(all, id, token) : all.find((one) => one.id === id);
  if (known) return <Seated id={id} known={known} token={mainToken(known)} />;
  if (token) return <Seated id={id} token={token} />;
  return (
    <Message title="This link is not whole">
      <p class="dim">A table's link ends in # and a key. Ask for it again, and copy all of it.</p>
      <FrontPageLink />
    </Message>
  );
}

function Seated({ id, known, token }: { id: string; known?: Holding; token: string }) {
  const opened = useLinks(id, known?.seats.length ? known.seats : [token]);
  const links = opened.filter((one) => !one.state.value.ended);
  const link = links[0];
  const table = link?.state.value.table;
  const role = table?.role;
  const holding: Holding = known ?? {
    id,
    seats: role === "seat" ? [token] : [],
    host: role === "host" ? token : undefined,
    watch: role === "watcher" ? token : undefined,
    invite: role === "invited" ? token : undefined,
  };

  // People come back by the link that they were sent, and mean to come back to their seat.
  const seated = useStore(holdings).find((one) => one.id === id && one.seats.length && !one.seats.includes(token));
  const returning = seated?.invite === token && table && table.status !== "lobby";
  useEffect(() => {
    if (returning) enter(seated, {});
    else if (!known && role && role !== "invited") keep(holding);
  }, [returning, known, role, token]);

  if (!link) return <DeadLink cause={opened[0]?.state.value.ended} known={known} seated={seated} />;
  if (!table || links.some((one) => !one.state.value.table)) {
    const { lost } = link.state.value;
    return <Loading problem={lost && `${lost} Still trying.`} />;
  }

  const sitting: Sitting = { holding, link, table, links, asHost: holding.host ? tableCall(id, holding.host) : null };
  if (role === "invited" && table.offered_seat !== null) return <Invitation sitting={sitting} />;
  if (table.status !== "lobby") return <LiveTable sitting={sitting} />;
  return <Lobby sitting={sitting} seatedBefore={role === "invited" ? seated : undefined} />;
}

function DeadLink({ cause, known, seated }: { cause?: string | null; known?: Holding; seated?: Holding }) {
  const mayStay = known?.seats.length && (known.host || known.invite);
  return (
    <Message title="This link does not work">
      <p role="alert">{cause}</p>
      <p class="dim">
        An invitation to one seat works only once. If the table is still there, its host can make you a new link.
      </p>
      <div class="buttons">
        {seated && (
          <button type="button" class="button primary" onClick={() => enter(seated, {})}>
            Go to my seat at this table
          </button>
        )}
        {!!mayStay && (
          <button type="button" class="button" onClick={() => enter(known, { seats: [] })}>
            Open the table without a seat
          </button>
        )}
        <FrontPageLink />
      </div>
    </Message>
  );
}
