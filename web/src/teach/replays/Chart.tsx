import { type Seat, seatLabel } from "@kit";
import { listed } from "../../kit/helpers";

/** At a frame, a figure for each seat. */
export interface Point {
  at: number;
  figures: number[];
}

const COLOURS = ["#6cb4ff", "#6fdc8c", "#ffb14d", "#ff8fc7", "#c9a7ff"];
const DASHES = ["none", "7 4", "2 4", "10 3 2 3", "4 8"];
/** How many points on each side go into a trend. */
const SMOOTHING = 4;
/** As a share of the narrowest chart. */
const FLAG_WIDTH = 0.08;

/** A line for each seat, or one for seats that rise and fall together, as a team does. */
function linesOf(points: Point[]): number[][] {
  const bySeries = new Map<string, number[]>();
  points[0]?.figures.forEach((_, seat) => {
    const series = points.map((point) => point.figures[seat]).join();
    bySeries.set(series, [...(bySeries.get(series) ?? []), seat]);
  });
  return [...bySeries.values()];
}

/** A game's theme may give each seat its colour. */
const strokeOf = (seat: number, line: number) => ({
  stroke: `var(--seat-${seat}, ${COLOURS[seat % COLOURS.length]})`,
  strokeDasharray: DASHES[line % DASHES.length],
});

function scaleOf(points: Point[]) {
  const figures = points.flatMap((point) => [Math.min(...point.figures), Math.max(...point.figures)]);
  const low = Math.floor(figures.reduce((least, figure) => Math.min(least, figure), 0));
  const high = Math.ceil(figures.reduce((most, figure) => Math.max(most, figure), 1));
  return { low, high, isShare: low === 0 && high === 1 };
}

/** Each point as the mean of those around it. The ends stay as they are, since the last is the result. */
function smoothed(points: Point[]): Point[] {
  return points.map(({ at, figures }, place) => {
    const reach = Math.min(SMOOTHING, place, points.length - 1 - place);
    const near = points.slice(place - reach, place + reach + 1);
    const mean = (seat: number) => near.reduce((sum, point) => sum + (point.figures[seat] ?? 0), 0) / near.length;
    return { at, figures: figures.map((_, seat) => mean(seat)) };
  });
}

/** The lines alone, stretched to fill their box. Noisy figures are drawn faintly, under their trend. */
export function Lines({ points, last, noisy }: { points: Point[]; last: number; noisy?: boolean }) {
  const { low, high } = scaleOf(points);
  const path = (of: Point[], seat: number) =>
    of.map(({ at, figures }) => `${at},${(100 * (high - (figures[seat] ?? 0))) / (high - low)}`).join(" ");
  const trend = noisy ? smoothed(points) : points;
  return (
    <svg class="chart-lines" viewBox={`0 0 ${Math.max(1, last)} 100`} preserveAspectRatio="none" aria-hidden="true">
      {linesOf(points).map(([seat = 0], line) => (
        <g key={seat}>
          {noisy && <polyline class="faint" points={path(points, seat)} style={strokeOf(seat, 0)} />}
          <polyline points={path(trend, seat)} style={strokeOf(seat, line)} />
        </g>
      ))}
    </svg>
  );
}

/** A row for each flag: the lowest in which it clears those before it. */
function rowsOf(marks: number[], last: number): number[] {
  const rows: number[] = [];
  for (const frame of marks) {
    const taken = rows.filter((_, other) => Math.abs((marks[other] ?? 0) - frame) < FLAG_WIDTH * last);
    let row = 0;
    while (taken.includes(row)) row += 1;
    rows.push(row);
  }
  return rows;
}

interface ChartProps {
  title: string;
  points: Point[];
  seats: Seat[];
  at: number;
  last: number;
  /** Frames to flag, numbered in this order. */
  marks?: number[];
  noisy?: boolean;
  goTo(at: number): void;
}

/** Lines over the whole game. Dragging across them, or the arrow keys, moves the replay. */
export function Chart({ title, points, seats, at, last, marks = [], noisy, goTo }: ChartProps) {
  const { low, high, isShare } = scaleOf(points);
  const inWords = (figure = 0) =>
    isShare ? `${Math.round(100 * figure)}%` : String(Math.round(figure)).replace("-", "−");
  const now = points.findLast((point) => point.at <= at) ?? points[0];
  const across = (frame: number) => ({ left: `${(100 * frame) / Math.max(1, last)}%` });
  const down = (figure: number) => ({ top: `${(100 * (high - figure)) / (high - low)}%` });
  // Zero is the line that matters in a score, if it lies clear of the ends.
  const middle = Math.min(-low, high) > 0.1 * (high - low) ? 0 : isShare ? 0.5 : Math.round((high + low) / 2);
  const rows = rowsOf(marks, last);
  return (
    <figure class="chart" style={{ "--rows": Math.max(-1, ...rows) + 1 }}>
      <div class="chart-scale dim" aria-hidden="true">
        {[high, middle, low].map((figure) => (
          <span key={figure} style={down(figure)}>
            {inWords(figure)}
          </span>
        ))}
      </div>
      <div class="chart-plot scrubber">
        <span class="chart-middle" style={down(middle)} />
        {marks.map((frame, place) => (
          <span key={place} class="chart-stem" style={{ ...across(frame), "--row": rows[place] }} />
        ))}
        <Lines points={points} last={last} noisy={noisy} />
        {marks.map((frame, place) => (
          <span key={place} class="chart-mark" style={{ ...across(frame), "--row": rows[place] }} aria-hidden="true">
            {place + 1}
          </span>
        ))}
        <Slider label={title} at={at} last={last} goTo={goTo} />
      </div>
      <div class="chart-moves dim" aria-hidden="true">
        <span>Start</span>
        <span>Move {last}</span>
      </div>
      <figcaption>
        <span class="dim">{at === 0 ? "At the start:" : `At move ${at}:`}</span>
        {linesOf(points).map((team, line) => (
          <span key={team[0]} class="chart-key">
            <svg viewBox="0 0 28 4" aria-hidden="true">
              <path d="M0 2h28" style={strokeOf(team[0] ?? 0, line)} />
            </svg>
            <bdi>{listed(team.map((seat) => seatLabel(seats[seat])))}</bdi>
            <strong>{inWords(now?.figures[team[0] ?? 0])}</strong>
          </span>
        ))}
      </figcaption>
    </figure>
  );
}

export function Slider({ label, at, last, goTo }: { label: string; at: number; last: number; goTo(at: number): void }) {
  return (
    <input
      type="range"
      aria-label={label}
      aria-valuetext={`Move ${at} of ${last}`}
      min={0}
      max={last}
      value={at}
      onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
    />
  );
}
