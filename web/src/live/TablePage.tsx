import { useEffect, useLayoutEffect } from "preact/hooks";
import { tableCall } from "../api/client";
import { useFetched } from "../api/fetched";
import { lookUp } from "../api/tables";
import { useStore } from "../kit/store";
import { Invitation } from "../lobby/Invitation";
import { Lobby } from "../lobby/Lobby";
import { enter, findHolding, type Holding, holdings, keep, mainToken } from "../shell/holdings";
import { keyIn } from "../shell/keys";
import { Loading } from "../shell/Page";
import { DeadLink, KeylessLink } from "./DeadLink";
import { LiveTable } from "./LiveTable";
import { useLinks } from "./links";
import type { Sitting } from "./sitting";
import { finishTrade, tradeUnderWay } from "./trades";

/** Every link is /t/ID#TOKEN, and only the server knows what the token is: a seat, the host, a watcher, an invitation. */
export function TablePage({ id, hash }: { id: string; hash: string }) {
  const all = useStore(holdings);
  useLayoutEffect(() => finishTrade(id), [id]);
  const token = keyIn(hash);
  const here = all.filter((one) => one.id === id);
  const known = token ? findHolding(all, id, token) : (here.find((one) => one.seats.length) ?? here[0]);
  if (known) return <Seated id={id} known={known} token={mainToken(known)} />;
  return token ? <Seated id={id} token={token} /> : <Keyless id={id} />;
}

/** An alert's link has no token. It may be to a rematch that this device has not seen, where its keys work too. */
function Keyless({ id }: { id: string }) {
  const { value: opened, error } = useFetched(async () => {
    const held = holdings.value.filter((one) => one.seats.length);
    const found = await lookUp(held.map((one) => ({ id, token: mainToken(one) })));
    const earlier = held.find((_, at) => found[at]?.table);
    if (earlier) keep({ ...earlier, id, invites: undefined });
    return earlier !== undefined;
  }, []);
  return opened === false ? <KeylessLink /> : <Loading problem={error?.message} />;
}

function Seated({ id, known, token }: { id: string; known?: Holding; token: string }) {
  const opened = useLinks(id, known?.seats.length ? known.seats : [token]);
  const links = opened.filter((one) => !one.state.value.ended);
  const link = links[0];
  const table = link?.state.value.table;
  const role = table?.role;
  const trade = useStore(tradeUnderWay);
  const holding: Holding = known ?? {
    id,
    seats: role === "seat" ? [token] : [],
    host: role === "host" ? token : undefined,
    watch: role === "watcher" ? token : undefined,
    invite: role === "invited" ? token : undefined,
  };

  // People come back by the link that they were sent, or that they sent, and mean to come back to their own place.
  const others = useStore(holdings).filter((one) => one.id === id && one !== known);
  const seated = others.find((one) => one.seats.length);
  const invited = others.find((one) => one.invite === token && (one.host || one.seats.length));
  const returning = table && invited && (table.status !== "lobby" || invited.host) ? invited : undefined;
  useEffect(() => {
    if (returning) enter(returning, {});
    else if (!known && role && role !== "invited") keep(holding);
  }, [returning, known, role, token]);

  const lostOneSeat = table?.status === "lobby" && links.length < opened.length && !trade;
  useEffect(() => {
    if (lostOneSeat) enter(holding, { seats: links.map((one) => one.token) });
  }, [lostOneSeat]);

  if (!link && trade?.id === id) return <Loading problem={trade.problem} />;
  if (!link) return <DeadLink token={token} cause={opened[0]?.state.value.ended} known={known} seated={seated} />;
  if (!table || returning || links.some((one) => !one.state.value.table)) {
    const { lost } = link.state.value;
    return <Loading problem={lost && `${lost} Still trying.`} />;
  }

  const sitting: Sitting = { holding, link, table, links, asHost: holding.host ? tableCall(id, holding.host) : null };
  if (role === "invited" && table.offered_seat !== null) return <Invitation sitting={sitting} seatedBefore={seated} />;
  if (table.status !== "lobby") return <LiveTable sitting={sitting} />;
  return <Lobby sitting={sitting} seatedBefore={role === "invited" ? seated : undefined} />;
}
