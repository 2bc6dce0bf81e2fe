import { type Seat, seatLabel } from "@kit";
import { listed } from "../../kit/helpers";

/** At a frame, a figure for each seat. */
export interface Point {
  at: number;
  figures: number[];
}

const COLOURS = ["#6cb4ff", "#6fdc8c", "#ffb14d", "#ff8fc7", "#c9a7ff"];
const DASHES = ["none", "7 4", "2 4", "10 3 2 3", "4 8"];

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

/** The lines alone, stretched to fill their box. */
export function Lines({ points, last }: { points: Point[]; last: number }) {
  const { low, high } = scaleOf(points);
  const path = (seat: number) =>
    points.map(({ at, figures }) => `${at},${(100 * (high - (figures[seat] ?? 0))) / (high - low)}`).join(" ");
  return (
    <svg class="chart-lines" viewBox={`0 0 ${Math.max(1, last)} 100`} preserveAspectRatio="none" aria-hidden="true">
      {linesOf(points).map(([seat = 0], line) => (
        <polyline key={seat} points={path(seat)} style={strokeOf(seat, line)} />
      ))}
    </svg>
  );
}

interface ChartProps {
  title: string;
  points: Point[];
  seats: Seat[];
  at: number;
  last: number;
  /** Frames to flag, numbered in this order. */
  marks?: number[];
  goTo(at: number): void;
}

/** Lines over the whole game. Dragging across them, or the arrow keys, moves the replay. */
export function Chart({ title, points, seats, at, last, marks = [], goTo }: ChartProps) {
  const { low, high, isShare } = scaleOf(points);
  const inWords = (figure = 0) =>
    isShare ? `${Math.round(100 * figure)}%` : String(Math.round(figure)).replace("-", "−");
  const now = points.findLast((point) => point.at <= at) ?? points[0];
  const across = (frame: number) => ({ left: `${(100 * frame) / Math.max(1, last)}%` });
  return (
    <figure class="chart">
      <div class="chart-scale dim" aria-hidden="true">
        {[high, (high + low) / 2, low].map((figure) => (
          <span key={figure}>{inWords(figure)}</span>
        ))}
      </div>
      <div class="chart-plot scrubber">
        <Lines points={points} last={last} />
        {marks.map((frame, place) => (
          <span key={place} class="chart-mark" style={across(frame)} aria-hidden="true">
            {place + 1}
          </span>
        ))}
        <Slider label={title} at={at} last={last} goTo={goTo} />
      </div>
      <figcaption>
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
