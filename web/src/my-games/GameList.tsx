import { classes } from "@kit";
import { useState } from "preact/hooks";
import type { Api } from "../api/client";
import { coverOf } from "../games";
import { listed } from "../kit/helpers";
import { Icon } from "../kit/Icon";
import { forget, mainToken } from "../shell/holdings";
import { tableAddress } from "../shell/router";
import { Confirm } from "../table/messages";
import { companyInWords, myTitles } from "./outcomes";
import type { Row } from "./rows";

const STARTED: Intl.DateTimeFormatOptions = { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" };

function described({ holding }: Row, table: Api["Summary"], catalogue: Api["Catalogue"]): string {
  const role = table.seat === null ? (holding.host ? "Hosting" : "Watching") : `As ${listed(myTitles(table))}`;
  const started = new Date(table.created * 1000).toLocaleString(undefined, STARTED).replaceAll(" ", "\u00a0");
  return `${[role, ...companyInWords(catalogue, table)].join(", ")} · ${started}`;
}

function whatIsLost({ table, holding }: Row): string {
  const lost = [...(table ? myTitles(table) : []), ...(holding.host ? ["the host's powers"] : [])];
  if (lost.length === 0) return "The game stays on the server, and you would need its link to watch it again.";
  const wayBack = "To get back in you would need a saved copy of your games, or a new link from another player.";
  return `The game stays on the server, but this device loses its keys to ${listed(lost)}. ${wayBack}`;
}

export function GameList({ rows, catalogue }: { rows: Row[]; catalogue: Api["Catalogue"] }) {
  const [forgetting, setForgetting] = useState<Row | null>(null);
  function answer(goAhead: boolean) {
    if (goAhead && forgetting) forget(forgetting.holding);
    setForgetting(null);
  }
  return (
    <>
      <ul>
        {rows.map((row) => {
          const { holding, table } = row;
          const address = tableAddress(holding.id, mainToken(holding));
          const title = catalogue.games.find((game) => game.id === table?.game)?.title ?? "A game";
          return (
            <li key={address} class={classes("my-game", row.needsMe && "my-move", row.isOver && "over")}>
              <span class={classes("game-dot", coverOf(table?.game ?? "")?.theme)} />
              <a href={address}>
                <strong>{title}</strong>
                <bdi class="dim">{table && described(row, table, catalogue)}</bdi>
                <bdi class="my-game-state">{row.state}</bdi>
              </a>
              <button
                type="button"
                class="icon-button"
                aria-label={`Forget ${title} on this device`}
                onClick={() => setForgetting(row)}
              >
                <Icon name="close" />
              </button>
            </li>
          );
        })}
      </ul>
      {forgetting && (
        <Confirm title="Forget this game?" verb="Forget it" answer={answer}>
          {forgetting.table ? whatIsLost(forgetting) : "Its link does not open it now, and this device will drop it."}
        </Confirm>
      )}
    </>
  );
}
