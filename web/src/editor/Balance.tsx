import { useState } from "preact/hooks";
import type { Api } from "../api/client";
import { useTask } from "../api/fetched";
import { Problem } from "../shell/Page";
import { askEditor } from "./draft";
import { useEditing } from "./editing";
import { titled } from "./shape";

const PATIENCE = 120_000;
const percent = (share: number) => `${Math.round(100 * share)}%`;
const nameOf = (share: Api["Share"]) => titled(share.name);
const FEW_GAMES = 30;

function Findings({ balance }: { balance: Api["Balance"] }) {
  const favoured = balance.shares.filter((share) => share.low > share.fair);
  return (
    <div class="stack" role="status" data-balance>
      <p>
        {favoured.length
          ? `${favoured.map(nameOf).join(" and ")} won more than a fair share.`
          : balance.games < FEW_GAMES
            ? "That was too few games to judge by."
            : "Nobody won clearly more than a fair share."}{" "}
        <span class="dim">
          Steady bots played {balance.games} games, and the median one took {Math.round(balance.turns)} turns.
          {balance.unfinished > 0 && ` ${balance.unfinished} of them never ended.`}
          {balance.unused.length > 0 && ` They left unused what is resolved by hand: ${balance.unused.join(", ")}.`}
        </span>
      </p>
      {balance.shares.map((share) => (
        <div key={share.name} class="share-of-wins">
          <span>{nameOf(share)}</span>
          <svg viewBox="0 0 100 10" preserveAspectRatio="none" aria-hidden="true">
            <rect class="likely" x={100 * share.low} width={100 * (share.high - share.low)} y="2" height="6" />
            <path class="fair" d={`M${100 * share.fair} 0v10`} />
            <path d={`M${100 * share.rate} 1v8`} />
          </svg>
          <span>
            {percent(share.rate)}{" "}
            <small class="dim">
              {Math.round(100 * share.low)}–{percent(share.high)}
            </small>
          </span>
        </div>
      ))}
      <small class="dim">The band is where the true share probably lies, and the dotted line is a fair one.</small>
    </div>
  );
}

export function Balance({ ready }: { ready: boolean }) {
  const { game, verdict } = useEditing();
  const { run, busy, problem } = useTask();
  const [tried, setTried] = useState<{ asked: Api["BalanceTrial"]; balance: Api["Balance"] }>();
  const [wanted, setWanted] = useState<number>();
  const counts = verdict?.player_counts ?? [];
  const players = counts.find((count) => count === wanted) ?? counts[counts.length >> 1] ?? 0;
  const asked = { edition: verdict?.text ?? "", players };
  const check = async () => setTried({ asked, balance: await askEditor(game, "balance", asked, PATIENCE) });
  return (
    <section class="stack">
      <div class="sheet-head">
        <h2>Balance</h2>
        <fieldset class="counts" aria-label="Number of players">
          <span class="dim">Players</span>
          {counts.map((count) => (
            <button key={count} type="button" aria-pressed={count === players} onClick={() => setWanted(count)}>
              {count}
            </button>
          ))}
        </fieldset>
      </div>
      <button type="button" class="button" disabled={!ready || busy} onClick={() => run(check)}>
        {busy ? "The bots are playing…" : "Let bots play it for a few seconds"}
      </button>
      <Problem text={problem} />
      {tried?.asked.edition === asked.edition && tried.asked.players === players && (
        <Findings balance={tried.balance} />
      )}
    </section>
  );
}
