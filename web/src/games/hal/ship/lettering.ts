/** Fitting an edition's own names into rooms of any width. Lengths are in the drawing's units. */

export interface Lettering {
  lines: string[];
  /** Absent where the usual size fits. */
  size?: number;
}

/** The width of a capital letter at the usual size and spacing, and as a share of its size when set close. */
const USUAL_WIDTH = 14.5;
const CLOSE_WIDTH = 0.66;
const SMALLEST_ON_ONE_LINE = 16;
const LARGEST_ON_TWO_LINES = 17;

const longest = (lines: string[]) => Math.max(...lines.map((line) => line.length));

/** A name on one line, or else broken at the space nearest its middle. */
export function lettering(name: string, width: number): Lettering {
  if (name.length * USUAL_WIDTH <= width) return { lines: [name] };
  const sizeFor = (lines: string[]) => Math.floor((10 * width) / (longest(lines) * CLOSE_WIDTH)) / 10;
  const words = name.split(" ");
  const [lines] = words
    .slice(1)
    .map((_, place) => [words.slice(0, place + 1).join(" "), words.slice(place + 1).join(" ")])
    .sort((one, other) => longest(one) - longest(other));
  if (!lines || sizeFor([name]) >= SMALLEST_ON_ONE_LINE) return { lines: [name], size: sizeFor([name]) };
  return { lines, size: Math.min(LARGEST_ON_TWO_LINES, sizeFor(lines)) };
}
