import { classes } from "@kit";
import { useEffect, useState } from "preact/hooks";
import { type Api, call } from "../api/client";
import { useFetched } from "../api/fetched";
import { listed } from "../kit/helpers";
import { Icon } from "../kit/Icon";
import { useStore } from "../kit/store";
import { seatName } from "../live/sitting";
import { forget, type Holding, holdings, mainToken } from "../shell/holdings";
import { Problem } from "../shell/Page";
import { tableAddress } from "../shell/router";
import { Confirm } from "../table/messages";

const REFRESH = 10_000;
const AT_FIRST = 3;

interface Row {
  holding: Holding;
  table: Api["Summary"] | null;
  myMove: boolean;
  state: string;
}

function rowOf(holding: Holding, { table, error }: Api["Found"]): Row {
  if (!table) {
    const state = error === "unauthorized" ? "Deleted, or its link has ended" : "The server cannot read this game";
    return { holding, table, myMove: false, state };
  }
  const me = table.seats[table.seat ?? -1]?.holder ?? undefined;
  const heldHere = (seat: number) =>
    holding.seats.length > 1 && table.seats[seat]?.holder === me && !table.seats[seat]?.bot;
  const myMove = table.my_turn || table.waiting.some(heldHere);
  let state = myMove ? "Your move" : `Waiting for ${listed(table.waiting.map((seat) => seatName(table, seat)))}`;
  if (table.status === "lobby") state = "In the lobby";
  if (table.result) state = table.seat !== null && table.result.winners.includes(table.seat) ? "You won" : "Finished";
  return { holding, table, myMove, state };
}

async function loadRows(held: Holding[]): Promise<Row[]> {
  if (held.length === 0) return [];
  const tables = held.map((holding) => ({ id: holding.id, token: mainToken(holding) }));
  const answer = await call<Api["Summaries"]>("POST", "/my-tables", { body: { tables } });
  const urgency = (row: Row) => (row.myMove ? 0 : !row.table ? 3 : row.table.result ? 2 : 1);
  return answer.tables.map((found, at) => rowOf(held[at] as Holding, found)).sort((a, b) => urgency(a) - urgency(b));
}

function company({ seat, seats, created }: Api["Summary"]): string {
  const others = seats.filter((other) => other.holder !== null && other.holder !== seats[seat ?? -1]?.holder);
  const names = listed([...new Set(others.map((other) => other.name ?? "a friend"))]);
  const day = new Date(created * 1000).toLocaleDateString(undefined, { day: "numeric", month: "short" });
  return [seat !== null && `As ${seats[seat]?.title}`, names && `with ${names}`, day].filter(Boolean).join(" · ");
}

export function MyGames({ games }: { games: Api["GameEntry"][] }) {
  const held = useStore(holdings);
  const [refreshes, setRefreshes] = useState(0);
  const [allShown, setAllShown] = useState(false);
  const [forgetting, setForgetting] = useState<Holding | null>(null);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || setRefreshes((count) => count + 1), REFRESH);
    return () => clearInterval(timer);
  }, []);
  const { value: rows = [], error } = useFetched(() => loadRows(held), [held, refreshes]);
  if (held.length === 0) return null;

  const shown = allShown ? rows : rows.filter((row, at) => at < AT_FIRST || row.myMove);
  function answer(goAhead: boolean) {
    if (goAhead && forgetting) forget(forgetting);
    setForgetting(null);
  }
  return (
    <section class="my-games" aria-labelledby="my-games">
      <div class="sheet-head">
        <h2 id="my-games" class="eyebrow">
          My games
        </h2>
        {shown.length < rows.length && (
          <button type="button" class="link dim" onClick={() => setAllShown(true)}>
            Show all {rows.length}
          </button>
        )}
      </div>
      <Problem text={error?.message} />
      <ul>
        {shown.map(({ holding, table, myMove, state }) => {
          const address = tableAddress(holding.id, mainToken(holding));
          const title = games.find((game) => game.id === table?.game)?.title ?? "A game";
          return (
            <li key={address} class={classes("my-game", myMove && "my-move")}>
              <a href={address}>
                <strong>{title}</strong>
                <bdi class="dim">{table && company(table)}</bdi>
                <bdi class="my-game-state">{state}</bdi>
              </a>
              <button
                type="button"
                class="icon-button"
                aria-label={`Forget ${title} on this device`}
                onClick={() => (table ? setForgetting(holding) : forget(holding))}
              >
                <Icon name="close" />
              </button>
            </li>
          );
        })}
      </ul>
      {forgetting && (
        <Confirm title="Forget this game?" verb="Forget it" answer={answer}>
          The game stays on the server, but this device loses its keys. You would need its link to open it again.
        </Confirm>
      )}
    </section>
  );
}
