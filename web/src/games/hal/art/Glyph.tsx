/** Line drawings, each in a box of 40 units around the origin. */
const GLYPHS = {
  life: "M0 -17v13M0 -4l-5 5M0 -4l5 5M-5 -9C-13 -8 -18 4 -17 14C-16 18 -6 15 -5 10ZM5 -9C13 -8 18 4 17 14C16 18 6 15 5 10Z",
  gravity: "M17 0A17 17 0 1 1 11 -13M12 -19v7h-7M4 0A4 4 0 1 1 -4 0A4 4 0 1 1 4 0M0 -4v-8M-3.5 2l-7 4M3.5 2l7 4",
  memory:
    "M-12 -12h24v24h-24ZM-5 -5h10v10h-10ZM-6 -12v-6M0 -12v-6M6 -12v-6M-6 12v6M0 12v6M6 12v6M-12 -6h-6M-12 0h-6M-12 6h-6M12 -6h6M12 0h6M12 6h6",
  comms: "M-14 -11L10 13A17 17 0 0 1 -14 -11ZM-2 1L6 -7M7 -13a6 6 0 0 1 5 5M8 -19a12 12 0 0 1 10 10M-10 15l-3 4h-5",
  phone:
    "M-14 -15h28a4 4 0 0 1 4 4v19a4 4 0 0 1 -4 4h-28a4 4 0 0 1 -4 -4v-19a4 4 0 0 1 4 -4ZM4.5 -5A4.5 4.5 0 1 1 -4.5 -5A4.5 4.5 0 1 1 4.5 -5M-9 12c0 -11 18 -11 18 0M-8 18h16",
  core: "M-18 -15h36v30h-36ZM-12 -9v18M-6 -9v18M0 -9v8M6 -9v18M12 -9v18M0 6v3",
  bay: "M-7 -17h14l10 10v14l-10 10h-14l-10 -10v-14ZM-7 -7l7 6l7 -6M-7 2l7 6l7 -6",
  wrench: "M-16 11L1 -6A10 10 0 0 1 12 -17L7 -11L11 -7L17 -12A10 10 0 0 1 6 -1L-11 16A3.5 3.5 0 0 1 -16 11Z",
  lips: "M-19 0C-12 -6 -6 -12 0 -7C6 -12 12 -6 19 0C11 13 -11 13 -19 0ZM-19 0C-8 -1 -4 2 0 2S8 -1 19 0",
  talk: "M-14 -14h28a4 4 0 0 1 4 4v15a4 4 0 0 1 -4 4h-14l-9 8v-8h-5a4 4 0 0 1 -4 -4v-15a4 4 0 0 1 4 -4Z",
  silence:
    "M-14 -14h28a4 4 0 0 1 4 4v15a4 4 0 0 1 -4 4h-14l-9 8v-8h-5a4 4 0 0 1 -4 -4v-15a4 4 0 0 1 4 -4ZM-17 17L17 -19",
  card: "M-9 -16h18a3 3 0 0 1 3 3v26a3 3 0 0 1 -3 3h-18a3 3 0 0 1 -3 -3v-26a3 3 0 0 1 3 -3Z",
  spark: "M0 -18Q2 -2 18 0Q2 2 0 18Q-2 2 -18 0Q-2 -2 0 -18Z",
  cross: "M-13 -13L13 13M13 -13L-13 13",
  warning: "M0 -16L18 15H-18ZM0 -5v10M0 9v2",
  seen: "M-19 0C-9 -14 9 -14 19 0C9 14 -9 14 -19 0ZM5 0A5 5 0 1 1 -5 0A5 5 0 1 1 5 0",
} as const;

export type GlyphName = keyof typeof GLYPHS;

/** The drawing for a system, or for a kind of space. */
export function glyphOf(id: string): GlyphName {
  if (id === "pod-bay") return "bay";
  return id in GLYPHS ? (id as GlyphName) : "card";
}

interface GlyphProps {
  name: GlyphName;
  x?: number;
  y?: number;
  size?: number;
  weight?: number;
  class?: string;
}

/** A drawing inside an SVG. */
export function Glyph({ name, x = 0, y = 0, size = 40, weight = 1.6, class: extra = "" }: GlyphProps) {
  const scale = size / 40;
  return (
    <path
      class={`hal-glyph ${extra}`}
      d={GLYPHS[name]}
      transform={`translate(${x} ${y}) scale(${scale})`}
      stroke-width={weight / scale}
    />
  );
}

/** A drawing in a line of text. */
export function Icon({ name }: { name: GlyphName }) {
  return (
    <svg class="hal-icon" viewBox="-21 -21 42 42" aria-hidden="true">
      <Glyph name={name} weight={3} />
    </svg>
  );
}
