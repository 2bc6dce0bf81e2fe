import { classes } from "@kit";
import { useState } from "preact/hooks";
import { useCatalogue } from "../../api/catalogue";
import { refusalFrom } from "../../api/client";
import { useFetched, useTask } from "../../api/fetched";
import { lookUp } from "../../api/tables";
import { holdings, mainToken } from "../../shell/holdings";
import { Page, Problem } from "../../shell/Page";
import { go } from "../../shell/router";
import { openFile, replayAddress } from "./recordings";

async function finishedTables() {
  const tables = holdings.value.map((holding) => ({ id: holding.id, token: mainToken(holding) }));
  return (await lookUp(tables)).flatMap(({ table }, at) =>
    table?.result ? [{ summary: table, table: tables[at] }] : [],
  );
}

function Finished() {
  const { value: games, error } = useFetched(finishedTables, []);
  const { value: catalogue } = useCatalogue();
  return (
    <section class="my-games" aria-labelledby="finished">
      <h2 id="finished" class="eyebrow">
        Finished on this device
      </h2>
      <Problem text={error?.message} />
      {games?.length === 0 && <p class="dim">None yet. A game appears here once it is over.</p>}
      {!!games?.length && (
        <ul>
          {games.map(({ summary, table }) => (
            <li key={replayAddress({ table })} class="my-game">
              <a href={replayAddress({ table })}>
                <strong>{catalogue?.games.find((game) => game.id === summary.game)?.title}</strong>
                <bdi class="dim">{summary.result?.text}</bdi>
                <span class="my-game-state">
                  {new Date(summary.created * 1000).toLocaleDateString(undefined, { day: "numeric", month: "short" })}
                </span>
              </a>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

function FilePicker() {
  const { run, busy, problem } = useTask();
  const [hovered, setHovered] = useState(false);

  async function open(file: File) {
    await openFile(file).catch((error) => {
      throw new Error(`“${file.name}” cannot be opened. ${refusalFrom(error).message}`);
    });
    go(replayAddress({}));
  }

  function pick({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    setHovered(false);
    // Emptied, so that the same file can be chosen again once it is mended.
    if (file) void run(() => open(file).finally(() => Object.assign(input, { value: "" })));
  }

  return (
    <div class="stack">
      <label class={classes("record-drop", hovered && "hovered")}>
        <input
          type="file"
          accept=".json,application/json"
          disabled={busy}
          onChange={pick}
          onDragEnter={() => setHovered(true)}
          onDragLeave={() => setHovered(false)}
        />
        <span class="button primary">{busy ? "Opening…" : "Open a saved game"}</span>
        <span class="dim">or drop its file here</span>
      </label>
      <Problem text={problem} />
    </div>
  );
}

export function ReplaysPage() {
  return (
    <Page title="Replays" class="front replays" nav={<a href="/learn">Learn</a>}>
      <div class="front-title">
        <h1>Watch it again.</h1>
        <p class="dim">Step through a game from any seat, or with every secret shown.</p>
      </div>
      <FilePicker />
      <Finished />
    </Page>
  );
}
