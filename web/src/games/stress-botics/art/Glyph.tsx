/** Every small symbol, drawn about the origin in a box of 24. Each has its own shape, so colour is never alone. */

import type { ComponentChildren } from "preact";

const DARK = "#1c110a";

export const TINTS: Record<string, string> = {
  carbon: "#6b625f",
  titanium: "#b9d3e6",
  silicon: "#f5cf47",
  beta: "#b58cff",
  exo: "#ff7ad1",
  lava: "#ff6a2b",
  gas: "#8fe0f2",
  acid: "#a4e34a",
  any: "#f3e4c8",
};

const INITIALS: Record<string, string> = {
  carbon: "M3.4-3A4.4 4.4 0 1 0 3.4 3",
  titanium: "M-4-4h8M0-4v8.6",
  silicon: "M3-3.4C-1-6-5.5-2.2-.5-.2 6 2 1.5 6.4-3.2 3.4",
  any: "M-2.8-2.4C-2.4-6 4-5.4 2.6-1.8 2-.4 0-.4 0 1.6M0 4.6v.1",
};

const initial = (colour: string) => (
  <path d={INITIALS[colour]} fill="none" stroke={colour === "carbon" ? "#fff" : DARK} stroke-width="2.1" />
);
const solid = (d: string, fill: string) => <path d={d} fill={fill} stroke={DARK} stroke-width="1.2" />;
const line = (d: string, stroke = "currentColor", width = 2) => (
  <path d={d} fill="none" stroke={stroke} stroke-width={width} />
);
const edge = (colour: string) => (colour === "carbon" ? "#cbbfb6" : DARK);

const cube = (colour: string) => (
  <>
    <rect x="-9" y="-9" width="18" height="18" rx="3" fill={TINTS[colour]} stroke={edge(colour)} stroke-width="1.2" />
    {initial(colour)}
  </>
);

const battery = (colour: string) => (
  <>
    <path
      d="M-3-11.5h6v2.5h2.5q1.5 0 1.5 1.5v17q0 1.5-1.5 1.5h-11q-1.5 0-1.5-1.5v-17q0-1.5 1.5-1.5h2.5z"
      fill={TINTS[colour]}
      stroke={edge(colour)}
      stroke-width="1.2"
    />
    <path d="M-6.5-5.5h13" stroke={edge(colour)} />
    <g transform="translate(0 2.6) scale(.9)">{initial(colour)}</g>
  </>
);

const SHIELD = "M0-10.5 9-7.5V0C9 5.5 5 9 0 11-5 9-9 5.5-9 0v-7.5z";
const BURST = "M0-11.5 3-7l5.1-1.1L7-3l4.5 3L7 3l1.1 5.1L3 7l-3 4.5L-3 7l-5.1 1.1L-7 3l-4.5-3L-7-3l-1.1-5.1L-3-7z";
const two = (under: ComponentChildren, over: ComponentChildren) => (
  <>
    {under}
    {over}
  </>
);

const GLYPHS: Record<string, () => ComponentChildren> = {
  carbon: () => cube("carbon"),
  titanium: () => cube("titanium"),
  silicon: () => cube("silicon"),
  "any-cube": () => cube("any"),
  "any-resource": () => cube("any"),
  "carbon-battery": () => battery("carbon"),
  "titanium-battery": () => battery("titanium"),
  "silicon-battery": () => battery("silicon"),
  "any-battery": () => battery("any"),
  beta: () =>
    two(
      solid("M-5.6-9.6H5.6L11 0 5.6 9.6H-5.6L-11 0z", "#b58cff"),
      line("M-2.6 7V-3C-2.6-7.5 5-5.5.8-1.5 6.5 0 2.5 6.5-2.4 3", DARK, 1.7),
    ),
  exo: () => two(solid("M-6-9H6l5 6L0 11-11-3z", "#ff7ad1"), line("M-11-3h22M-3-9l-2 6L0 11 5-3 3-9", DARK, 1)),
  lava: () =>
    two(
      solid("M1-11.5C2-5 9-3.5 9 3A9 8 0 0 1-9 3C-9-1-7-3-5-5.5-4.5-3-4-2.5-3-2-3.5-6-2-9 1-11.5z", "#ff6a2b"),
      <path d="M0 0C2 3 4 3.5 4 6A4 3.4 0 0 1-4 6C-4 3.5-1 3 0 0z" fill="#ffd76b" />,
    ),
  gas: () => solid("M-6 8A5.2 5.2 0 0 1-6.8-2.3 6.8 6.8 0 0 1 6.4-3 5.5 5.5 0 0 1 5.6 8z", "#8fe0f2"),
  acid: () =>
    two(
      solid("M-4.5-10.5h9v2.5H3v5l6.5 10.5q1.5 3-2 3h-15q-3.5 0-2-3L-3-3v-5h-1.5z", "#a4e34a"),
      line("M-2.5 6v.1M2 3v.1M3.5 7.2v.1", DARK, 2.2),
    ),
  shields: () => two(solid(SHIELD, "#6fc7b9"), <path d="M0-8 6.8-5.8V0C6.8 4 4 6.8 0 8.5z" fill="#b5f0e4" />),
  damage: () => two(solid(SHIELD, "#f0614d"), line("M2-9.5-2.5-3 3 1l-4 9", DARK, 2.2)),
  stress: () => two(solid(BURST, "#ff5d55"), line("M0-4.6v5M0 4.4v.1", DARK, 2.8)),
  calm: () => two(solid(BURST, "#bfe8b0"), line("M-4.2 0h8.4", DARK, 2.8)),
  cards: () => two(solid("M-10-7 1-10.5 6 6-5 9.5z", "#c9b28a"), solid("M-3-7.5H9.5v18H-3z", "#f6e9d0")),
  points: () => solid("M0-11 3.3-3.9 11-3 5.3 2.3 6.8 10 0 6.2-6.8 10-5.3 2.3-11-3-3.3-3.9z", "#ffc94d"),
  marker: () => two(line("M-6 11V-10", "currentColor", 2.4), <path d="M-6-10 9-4.5-6 1.5z" fill="currentColor" />),
  move: () => line("M-9-8-1 0-9 8M1-8 9 0 1 8", "currentColor", 3.2),
  mine: () =>
    two(
      line("M-9 9.5 4-4", "currentColor", 3),
      <path d="M-7-9C2-12.5 12.5-2 9 7 6.5 0 0-6.5-7-9z" fill="currentColor" stroke="currentColor" />,
    ),
  connect: () =>
    two(
      line("M-4-10.5v6M4-10.5v6M0 5v6", "currentColor", 2.8),
      <path d="M-8.5-5h17v3C8.5 9-8.5 9-8.5-2z" fill="currentColor" />,
    ),
  interact: () =>
    two(
      line("M-7-8h14q3 0 3 3v8q0 3-3 3H0l-6 4.5V6h-1q-3 0-3-3v-8q0-3 3-3z", "currentColor", 2.2),
      line("M-3.8-2.5v2.5M3.8-2.5v2.5", "currentColor", 2.8),
    ),
  boost: () => <path d="M3-11.5-8 2h6.5L-3 11.5 8-2.5H1.5z" fill="currentColor" />,
  attack: () => line("M0-11v6M0 5v6M-11 0h6M5 0h6M7.5 0a7.5 7.5 0 1 0 0 .1"),
  lock: () => two(line("M-4.5-2v-3a4.5 4.5 0 0 1 9 0v3", "#ffc94d", 2.6), solid("M-8-2H8v12H-8zM0 2v4", "#ffc94d")),
  keep: () => line("M-4-9-9-4l5 5M-9-4H3a6 6 0 0 1 0 12h-6"),
  discard: () => line("M-9-6H9M-3-6v-3.5h6V-6M-6.5-6l1 16h11l1-16M-2-1v6M2-1v6"),
  reveal: () => line("M-11 0C-6-9 6-9 11 0 6 9-6 9-11 0zM3 0a3 3 0 1 0 0 .1"),
  tick: () => line("M-8 0-2.5 6 8.5-6", "currentColor", 3),
  cross: () => line("M-6-6 6 6M6-6-6 6", "currentColor", 3),
  arrow: () => line("M-8 0H8M2-6l6 6-6 6"),
  left: () => line("M0 8V-8M-6-2l6-6 6 6"),
  straight: () => line("M-8 0H8M2-6l6 6-6 6"),
  right: () => line("M0-8V8M-6 2l6 6 6-6"),
  clockwise: () => line("M8 3A8.5 8.5 0 1 1 7-5M8-10v6H2"),
  anticlockwise: () => line("M-8 3A8.5 8.5 0 1 0-7-5M-8-10v6h6"),
  pressure: () => line("M-8 7A10 10 0 1 1 8 7M0 2l4.5-6"),
  repair: () => line("M-9 9 0 0M9-5A6 6 0 1 1 5-9L2-5l3 3z", "currentColor", 2.4),
  planet: () => line("M10 0a10 10 0 1 0 0 .1M3.5 0a3.5 3.5 0 1 0 0 .1M0-3.5V-10M3 2l5.5 3M-3 2l-5.5 3"),
  console: () => line("M-9-9H9V9H-9zM-3-9V9M3-9V9M-9-3H9M-9 3H9", "currentColor", 1.7),
  ships: () => line("M0-11C6-6 6 1 4 6h-8C-6 1-6-6 0-11zM-4.5 1-9 8l5-2M4.5 1 9 8 4 6M0 8v3M0-3v.1"),
  you: () => line("M-9-5H9V9H-9zM0-5v-5M-4 0v2M4 0v2"),
  rivals: () => line("M-10-2H2V9h-12zM-4-2v-3M-1-5v-3h11V3H5M-6.5 3v1M-1.5 3v1"),
  log: () => line("M-9-7H9M-9 0H9M-9 7H3"),
};

interface GlyphProps {
  name: string;
  x?: number;
  y?: number;
  size?: number;
}

/** A symbol inside a drawing. */
export function Glyph({ name, x = 0, y = 0, size = 24 }: GlyphProps) {
  return (
    <g class="sb-glyph" transform={`translate(${x} ${y}) scale(${size / 24})`}>
      {GLYPHS[name]?.()}
    </g>
  );
}

/** A symbol in a line of text. */
export function Icon({ name }: { name: string }) {
  return (
    <svg class="sb-icon sb-glyph" viewBox="-12 -12 24 24" aria-hidden="true">
      {GLYPHS[name]?.()}
    </svg>
  );
}
