const PATHS = {
  restart: "M5 4v5h5M5.5 9A7.5 7.5 0 114.5 13",
  tick: "M5 12.5l4.5 4.5L19 7.5",
  first: "M6 5v14M18 6l-7 6 7 6",
  previous: "M15 6l-7 6 7 6",
  next: "M9 6l7 6-7 6",
  last: "M18 5v14M6 6l7 6-7 6",
  play: "M8 5l11 7-11 7z",
  pause: "M9 5v14M15 5v14",
  chart: "M4 4v16h16M7 15l4-5 3 3 5-7",
};

export type GlyphName = keyof typeof PATHS;

/** The icons that only lessons and replays use, drawn like the kit's. */
export function Glyph({ name }: { name: GlyphName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
