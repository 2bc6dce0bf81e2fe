/** Saving every game's keys, and moving them between devices. */

import { useState } from "preact/hooks";
import { refusalFrom } from "../api/client";
import { useTask } from "../api/fetched";
import { Icon } from "../kit/Icon";
import { NetworkHelp, Share } from "../lobby/ShareLink";
import { Problem } from "../shell/Page";
import { go } from "../shell/router";
import { asPath, fromFile, fromLink } from "./bundles";
import { bringIn, saveMyGames } from "./carrying";
import type { Row } from "./rows";

const MOST_MEGABYTES = 5;

export function TakeAway({ rows }: { rows: Row[] }) {
  const [carried, setCarried] = useState<"all" | "under way" | null>(null);
  const open = rows.filter((row) => row.table);
  const underWay = open.filter((row) => !row.isOver);
  const games = (carried === "all" ? open : underWay).map((row) => row.holding);
  return (
    <section class="stack">
      <h2 class="eyebrow">Keep them safe</h2>
      <p class="dim">
        Your keys are only in this browser, and Safari drops them after a week without a visit. Whoever has the file or
        the link can see your hands and play for you.
      </p>
      <div class="buttons">
        <button type="button" class="button primary" onClick={saveMyGames}>
          <Icon name="download" />
          Save all my games
        </button>
        {open.length > 0 && (
          <button
            type="button"
            class="button"
            aria-pressed={!!carried}
            onClick={() => setCarried(carried ? null : "all")}
          >
            Carry them to another device
          </button>
        )}
      </div>
      {carried && (
        <>
          <NetworkHelp />
          <Share path={asPath(games)} label="The link to your games" withCode />
          {underWay.length > 0 && underWay.length < open.length && (
            <label class="check dim">
              <input
                type="checkbox"
                checked={carried === "under way"}
                onChange={() => setCarried(carried === "all" ? "under way" : "all")}
              />
              Only the games under way, for a shorter link
            </label>
          )}
        </>
      )}
    </section>
  );
}

export function BringIn() {
  const { run, busy, problem } = useTask();
  const [news, setNews] = useState("");
  const [pasted, setPasted] = useState("");
  const attempt = (what: string, task: () => Promise<string>) =>
    run(async () => {
      setNews("");
      setNews(await task().catch((error) => Promise.reject(`${what} was not used. ${refusalFrom(error).message}`)));
    });

  function pick({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    input.value = "";
    if (!file) return;
    void attempt(`“${file.name}”`, async () => {
      if (file.size > MOST_MEGABYTES * 2 ** 20) throw new Error(`It is too large: the limit is ${MOST_MEGABYTES} MB.`);
      return bringIn(fromFile(await file.text()));
    });
  }

  // An app on an iPhone's Home Screen has its own storage, and no link opens in it.
  function paste(event: Event) {
    event.preventDefault();
    const table = /\/t\/[\w-]+#\S+/.exec(pasted)?.[0];
    if (table) return go(table);
    void attempt("That link", async () => {
      const [, hash] = pasted.split("/games#");
      if (!hash) throw new Error("It is neither a link to your games nor a link to a table.");
      const outcome = await bringIn(fromLink(hash));
      setPasted("");
      return outcome;
    });
  }

  return (
    <section class="stack">
      <h2 class="eyebrow">Bring games here</h2>
      <div class="buttons">
        <label class="button upload">
          Open a saved file
          <input type="file" class="visually-hidden" disabled={busy} onChange={pick} />
        </label>
      </div>
      <form class="share-row" onSubmit={paste}>
        <input
          aria-label="Paste a link"
          placeholder="Or paste a link"
          autocomplete="off"
          value={pasted}
          onInput={(event) => setPasted(event.currentTarget.value)}
        />
        <button type="submit" class="button" disabled={busy || !pasted.trim()}>
          Add
        </button>
      </form>
      <p role="status">{news}</p>
      <Problem text={problem} />
    </section>
  );
}
