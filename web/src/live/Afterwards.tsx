import { classes } from "@kit";
import type { Api } from "../api/client";
import { Icon } from "../kit/Icon";
import { useStore } from "../kit/store";
import { suggest } from "../levels/levels";
import { botsOf, outcomeOf } from "../my-games/outcomes";
import { resultKey, results } from "../my-games/results";
import { saveFile } from "../shell/files";
import { enter } from "../shell/holdings";
import { loadTeach } from "../shell/teach";
import type { Sitting } from "./sitting";
import { useRequest } from "./tools";

/** Starts the rematch, unless somebody has. */
export async function goToRematch({ holding, link, table }: Sitting): Promise<void> {
  const id = table.rematch ?? (await link.call<Api["Rematch"]>("POST", "/rematch")).id;
  // Everyone moves on one seat, and an invitation that has not been used moves with them.
  const invites = Object.entries(holding.invites ?? {}).map(([seat, invite]) => [
    (Number(seat) + 1) % table.seats.length,
    invite,
  ]);
  enter({ ...holding, id, invites: Object.fromEntries(invites) });
}

const isAdvised = (table: Api["Table"]) =>
  !table.rematch && outcomeOf(table) !== null && botsOf(table).filter((bot) => bot === null).length === 1;

/** The level that suits someone who has just played alone against bots, and a way to play it from the same seat. */
export function NextLevel({ sitting, catalogue }: { sitting: Sitting; catalogue: Api["Catalogue"] }) {
  const { holding, link, table } = sitting;
  const request = useRequest();
  const known = useStore(results);
  const outcome = outcomeOf(table);
  if (!outcome || table.seat === null || !isAdvised(table)) return null;
  const outcomes = Object.values({ [resultKey(table)]: outcome, ...known });
  const { level, reason } = suggest(catalogue, table.game, table.seat, table.seats.length, outcomes);

  async function play() {
    const { id } = await link.call<Api["Rematch"]>("POST", "/rematch", { level: level.bot });
    enter({ ...holding, id });
  }

  return (
    <div class="next-level">
      <p>
        <strong>Suggested next: {level.name}.</strong> <span class="dim">{reason}</span>
      </p>
      <button type="button" class="button primary" onClick={() => request(play())}>
        Play at {level.name}
      </button>
    </div>
  );
}

/** What can be done with a finished game. */
export function Afterwards({ sitting }: { sitting: Sitting }) {
  const { link, links, table } = sitting;
  const request = useRequest();
  const mayAsk = table.role === "seat" || table.role === "host";
  const nextSeat = table.seat !== null && links.length === 1 && table.seats[(table.seat + 1) % table.seats.length];

  async function download() {
    saveFile(`${table.game}-${table.id}.json`, JSON.stringify(await link.call("GET", "/record")));
  }

  return (
    <>
      {(mayAsk || table.rematch) && (
        <button
          type="button"
          class={classes("button", !isAdvised(table) && "primary")}
          onClick={() => request(goToRematch(sitting))}
        >
          {table.rematch
            ? `${mayAsk ? "Join" : "Watch"} the rematch`
            : `Rematch${nextSeat ? ` as ${nextSeat.title}` : ""}`}
        </button>
      )}
      {loadTeach && (
        <a class="button" href={`/replay/${table.id}#${link.token}`}>
          Replay and review
        </a>
      )}
      <button type="button" class="button" onClick={() => request(download())}>
        <Icon name="download" />
        Save the record
      </button>
    </>
  );
}
