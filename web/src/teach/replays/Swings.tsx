/** How the game swung and, for a table's game, its review. */

import { Dialog, seatLabel } from "@kit";
import { useState } from "preact/hooks";
import { type Api, tableCall } from "../../api/client";
import { useTask } from "../../api/fetched";
import { Problem } from "../../shell/Page";
import { Chart, type Point } from "./Chart";
import { frameOfStep } from "./frames";
import type { Playhead } from "./playhead";
import { type Recording, replayAddress } from "./recordings";

const PATIENCE = 900_000;

/** It outlives the panel, so that a review can be closed while it is worked out. */
export function useReview({ table }: Recording) {
  const [review, setReview] = useState<Api["Review"] | null>(null);
  const { run, busy, problem } = useTask();
  const fetch = async () =>
    table && setReview(await tableCall(table.id, table.token)("GET", "/review", undefined, PATIENCE));
  return { review, busy, problem, ask: () => run(fetch) };
}

/** The frame in which the mover had the choice before them. */
export const frameBefore = (replay: Api["Replay"], mistake: Api["Mistake"]) => frameOfStep(replay, mistake.step - 1);

export function Cost({ mistake }: { mistake: Api["Mistake"] }) {
  return <span class="mistake-cost">−{Math.round(100 * mistake.cost)}% to win</span>;
}

export function Verdict({ mistake }: { mistake: Api["Mistake"] }) {
  return (
    <>
      <span>
        <span class="dim">Played:</span> {mistake.played}
      </span>{" "}
      <span>
        <span class="dim">Better:</span> <strong>{mistake.better}</strong>
      </span>{" "}
      <span class="dim">Why: {mistake.reason}</span>
    </>
  );
}

interface SwingsProps {
  recording: Recording;
  replay: Api["Replay"];
  standing: Point[];
  playhead: Playhead;
  reviewing: ReturnType<typeof useReview>;
  showMistake(mistake: Api["Mistake"]): void;
  onClose(): void;
}

function Review({ recording, replay, playhead, reviewing, showMistake }: SwingsProps) {
  const { review, busy, problem, ask } = reviewing;
  if (!recording.table)
    return (
      <p class="dim">
        For winning chances and the costliest moves of a saved game, run <code>odyssey replay FILE --review</code>.
      </p>
    );
  if (!review)
    return (
      <>
        <p class="dim">The expert bot can go through the game, judging each move by what its player knew.</p>
        <Problem text={problem} />
        <button type="button" class="button primary" aria-disabled={busy} onClick={() => busy || ask()}>
          {busy && <span class="orbit" aria-hidden="true" />}
          <span aria-live="polite">{busy ? "Reviewing. It can take a minute or two." : "Review this game"}</span>
        </button>
      </>
    );
  const points = review.chances.map(({ step, chances }) => ({ at: frameOfStep(replay, step), figures: chances }));
  const marks = review.mistakes.map((mistake) => frameBefore(replay, mistake));
  return (
    <>
      <Chart title="Winning chances" points={points} seats={replay.seats} marks={marks} noisy {...playhead} />
      <p class="dim">
        The expert bot's estimates from each player's knowledge, averaged. The bold lines are the trend. Drag across the
        chart to move through the game.
      </p>
      <h3 class="eyebrow">The moves that cost most</h3>
      <p class="dim">
        {review.mistakes.length === 0
          ? "No move stood out as costly."
          : "A fall from 50% to 40% counts as −10%. Choose a move to see it as its player did."}
      </p>
      <ol class="mistakes">
        {review.mistakes.map((mistake, place) => (
          <li key={place}>
            <a
              href={replayAddress(recording, marks[place])}
              onClick={(event) => {
                if (event.ctrlKey || event.metaKey || event.shiftKey) return;
                event.preventDefault();
                showMistake(mistake);
              }}
            >
              <span class="chart-mark">{place + 1}</span>
              <span class="mistake-head">
                <span>
                  <bdi>{seatLabel(replay.seats[mistake.seat])}</bdi> <span class="dim">at move {marks[place]}</span>
                </span>
                <Cost mistake={mistake} />
              </span>
              <Verdict mistake={mistake} />
            </a>
          </li>
        ))}
      </ol>
    </>
  );
}

export function Swings(props: SwingsProps) {
  const { replay, standing, playhead, reviewing, onClose } = props;
  const ahead = (
    <section class="stack">
      <h3 class="eyebrow">Who was ahead</h3>
      <Chart title="Who was ahead" points={standing} seats={replay.seats} {...playhead} />
      <p class="dim">
        A rough measure of progress, taken from the board: not a chance of winning. Drag across it to move through the
        game.
      </p>
    </section>
  );
  // The rough measure leads only until there is a review.
  return (
    <Dialog title="How it swung" side class="swings" onClose={onClose}>
      {!reviewing.review && ahead}
      <section class="stack">
        <h3 class="eyebrow">Winning chances</h3>
        <Review {...props} />
      </section>
      {reviewing.review && ahead}
    </Dialog>
  );
}
