import { classes } from "@kit";
import { useCatalogue } from "../api/catalogue";
import type { Api } from "../api/client";
import { useTask } from "../api/fetched";
import { coverOf } from "../games";
import { listed } from "../kit/helpers";
import { useChosenLevel } from "../levels/choice";
import { LevelField } from "../levels/LevelField";
import { sideOf } from "../levels/levels";
import { GameList } from "../my-games/GameList";
import { useRows } from "../my-games/rows";
import { KeyField } from "../setup/forms";
import { openLobby, quickStart, suggestedLevel } from "../setup/start";
import { Loading, Page, Problem } from "../shell/Page";
import { loadTeach } from "../shell/teach";

/** Besides those that wait for this device. */
const ROWS_SHOWN = 3;

function GameCard({ game, catalogue }: { game: Api["GameEntry"]; catalogue: Api["Catalogue"] }) {
  const cover = coverOf(game.id);
  const { run, busy, problem } = useTask();
  const [chosen, choose] = useChosenLevel(game.id, catalogue.levels);
  const starts = cover?.quickStarts ?? [{ label: "Play against bots", seat: 0 }];
  const suggested = starts.map(({ seat, players = game.default_players }) => ({
    level: suggestedLevel(catalogue, game.id, seat, players),
    side: sideOf(catalogue, game.id, seat, players),
  }));
  const level = chosen ?? catalogue.levels.find((each) => suggested.every((one) => one.level === each));
  const bySide = listed(suggested.map((one) => `${one.level.name} as ${one.side}`));

  return (
    <article class={classes("game-card", cover?.theme)} data-game={game.id}>
      <div class="art" aria-hidden="true">
        {cover && <cover.Art />}
      </div>
      <div class="game-card-body">
        {cover && <p class="eyebrow">{cover.facts}</p>}
        <h2>{game.title}</h2>
        <p class="dim">{game.summary}</p>
        <Problem text={problem} />
        <LevelField
          levels={catalogue.levels}
          level={level}
          note={level ? undefined : `Your results suggest ${bySide}. Choose a level to change that.`}
          onChange={choose}
        />
        <div class="buttons">
          {starts.map((start) => (
            <button
              key={start.label}
              type="button"
              class="button primary"
              disabled={busy}
              onClick={() => run(() => quickStart(catalogue, game, start, chosen))}
            >
              {start.label}
            </button>
          ))}
          <button type="button" class="button" disabled={busy} onClick={() => run(() => openLobby({ game: game.id }))}>
            Play with friends
          </button>
        </div>
        <div class="game-card-links">
          <a href={`/new/${game.id}`}>Set up a game</a>
          {loadTeach && <a href={`/learn/${game.id}`}>Learn to play</a>}
          <a href={`/rules/${game.id}`}>Rules</a>
          <a href={`/edit/${game.id}`}>Enter your box</a>
        </div>
      </div>
    </article>
  );
}

export function FrontPage() {
  const { value: catalogue, error } = useCatalogue();
  const mine = useRows();
  // The list lies above the buttons, which would jump from under a finger if it came later.
  if (!catalogue || !(mine.value || mine.error)) return <Loading problem={error?.message} />;
  const rows = mine.value ?? [];
  const shown = rows.filter((row, at) => at < ROWS_SHOWN || row.needsMe);
  const nav = (
    <>
      {loadTeach && <a href="/learn">Learn</a>}
      {loadTeach && <a href="/replay">Replays</a>}
      <a href="/games">My games</a>
    </>
  );
  return (
    <Page class="front" nav={nav}>
      <div class="front-title">
        <h1>Take a seat.</h1>
        <p class="dim">The table keeps the rules and the secrets. Play its bots, or send your friends a link.</p>
      </div>
      {catalogue.key_needed && <KeyField />}
      <Problem text={mine.value ? null : mine.error?.message} />
      {rows.length > 0 && (
        <section class="my-games" aria-labelledby="my-games">
          <div class="sheet-head">
            <h2 id="my-games" class="eyebrow">
              My games
            </h2>
            <a class="dim" href="/games">
              {shown.length < rows.length ? `All ${rows.length}, results and saving` : "Results and saving"}
            </a>
          </div>
          <GameList rows={shown} catalogue={catalogue} />
        </section>
      )}
      <div class="game-cards">
        {catalogue.games.map((game) => (
          <GameCard key={game.id} game={game} catalogue={catalogue} />
        ))}
      </div>
      <p class="small-print dim">
        Unofficial, and not connected with the games' publishers. The words and pictures are our own, and so are the
        rules marked as house rules. Version {catalogue.version}.
      </p>
    </Page>
  );
}
