import "./my-games.css";
import { classes } from "@kit";
import { useState } from "preact/hooks";
import { useCatalogue } from "../api/catalogue";
import { type Api, refusalFrom } from "../api/client";
import { useTask } from "../api/fetched";
import { coverOf } from "../games";
import { useStore } from "../kit/store";
import { FrontPageLink, Loading, Message, Page, Problem } from "../shell/Page";
import { go } from "../shell/router";
import { type Bundle, fromLink } from "./bundles";
import { BringIn, TakeAway } from "./Carry";
import { bringIn, counted } from "./carrying";
import { GameList } from "./GameList";
import { companyLabels, type Outcome, tallies } from "./outcomes";
import { results } from "./results";
import { useRows } from "./rows";

/** Of the seats played, and of the company kept. */
const MOST_TALLIES = 6;
const ROWS_AT_FIRST = 10;

interface GameResultsProps {
  catalogue: Api["Catalogue"];
  game: Api["GameEntry"];
  outcomes: Outcome[];
}

function GameResults({ catalogue, game, outcomes }: GameResultsProps) {
  const lines = [
    tallies(outcomes, () => ["All games"]),
    tallies(outcomes, ({ role }) => [`As ${role}`]),
    tallies(outcomes, (outcome) => companyLabels(catalogue, outcome)),
  ].flatMap((group) => group.slice(0, MOST_TALLIES));
  return (
    <table class={classes("results", coverOf(game.id)?.theme)} data-game={game.id}>
      <caption>{game.title}</caption>
      <tbody>
        {lines.map(({ label, played, won }) => (
          <tr key={label}>
            <th scope="row">
              <bdi>{label}</bdi>
            </th>
            <td>
              <span class="share-won" style={{ "--won": `${(100 * won) / played}%` }} />
            </td>
            <td>
              won {won} of {played}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Results({ catalogue }: { catalogue: Api["Catalogue"] }) {
  const all = Object.values(useStore(results));
  return (
    <section class="stack">
      <h2 class="eyebrow">Results</h2>
      {catalogue.games.map((game) => {
        const outcomes = all.filter((outcome) => outcome.game === game.id);
        return (
          outcomes.length > 0 && <GameResults key={game.id} catalogue={catalogue} game={game} outcomes={outcomes} />
        );
      })}
      <p class="dim">
        {all.length === 0 && "None yet. "}A game counts once it is over, unless it was abandoned or you held several
        seats.
      </p>
    </section>
  );
}

/** A link that carries games adds nothing until it is asked to, and then leaves the address bar. */
function Arrival({ hash, onDone }: { hash: string; onDone(news: string): void }) {
  const { run, busy, problem } = useTask();
  let bundle: Bundle;
  try {
    bundle = fromLink(hash);
  } catch (error) {
    return (
      <Message title="This link does not work">
        <p role="alert">{refusalFrom(error).message}</p>
        <FrontPageLink />
      </Message>
    );
  }
  async function add() {
    onDone(await bringIn(bundle));
    go("/games", true);
  }
  return (
    <Message title={`This link carries ${counted(bundle.games.length)}`}>
      <p class="dim">Their keys will work here as well as on the device that they came from.</p>
      <Problem text={problem} />
      <button type="button" class="button primary" disabled={busy} onClick={() => run(add)}>
        Add them to this device
      </button>
    </Message>
  );
}

/** Every game that this browser has a key to, its results, and the ways to move them. */
export function GamesPage({ hash }: { hash: string }) {
  const { value: catalogue, error } = useCatalogue();
  const { value: rows, error: failure } = useRows();
  const [news, setNews] = useState("");
  const [allShown, setAllShown] = useState(false);
  if (hash) return <Arrival hash={hash} onDone={setNews} />;
  if (!catalogue || !rows) return <Loading problem={(error ?? failure)?.message} />;
  const shown = rows.filter((row, at) => allShown || at < ROWS_AT_FIRST || !row.isOver);
  return (
    <Page title="My games" class="games-page">
      <h1>My games</h1>
      {news && <p role="status">{news}</p>}
      <section class="my-games" aria-label="Games">
        {rows.length === 0 && <p class="dim">This browser has no games yet.</p>}
        {rows.length > 0 && <GameList rows={shown} catalogue={catalogue} />}
        {shown.length < rows.length && (
          <button type="button" class="link dim" onClick={() => setAllShown(true)}>
            Show all {rows.length}
          </button>
        )}
      </section>
      <div class="games-columns">
        <Results catalogue={catalogue} />
        <div class="stack">
          {rows.length > 0 && <TakeAway rows={rows} />}
          <BringIn />
        </div>
      </div>
    </Page>
  );
}
