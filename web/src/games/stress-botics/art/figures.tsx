/** The playing pieces. Each is drawn about the origin, in a box of about 32. */

import type { ComponentChildren } from "preact";

const DARK = "#1c110a";
export const SEAT_NAMES = ["Blue", "Green", "Orange", "Pink"];
export const SEAT_COLOURS = ["#62b4ff", "#6fd98a", "#ffab47", "#ff92c2"];

const HEADS = [
  "M-10-12H10q3 0 3 3V2q0 3-3 3H-10q-3 0-3-3V-9q0-3 3-3z",
  "M-13 2C-14-17 14-17 13 2q0 3-3 3H-10q-3 0-3-3z",
  "M-8-12H8l6 8-4 9H-10l-4-9z",
  "M0-12.5C18-12.5 18 5 0 5S-18-12.5 0-12.5z",
];
const AERIALS = ["M0-12v-4", "M-5-11l-3-5M5-11l3-5", "M0-12l3-2-4-2", "M-6-12v-3h12v3"];
const MOUTHS = ["M-2.5.6q2.5 2 5 0", "M-2.5 1.2h5", "M-4 1.5l2-1.2 2 1.2 2-1.2 2 1.2", "M-3 2q3-3 6 0z"];

/** A betabot, with its initial on its chest. Its face shows its stress. */
export function Betabot({ seat, stress = 0 }: { seat: number; stress?: number }) {
  const worry = [4, 10, 20].filter((level) => stress >= level).length;
  const colour = SEAT_COLOURS[seat];
  return (
    <g class="sb-glyph" stroke={DARK} stroke-width="1.2">
      <path d={AERIALS[seat]} fill="none" stroke={colour} stroke-width="1.8" />
      <rect x="-11.5" y="11" width="23" height="6" rx="3" fill="#4b3a30" />
      <rect x="-8" y="4" width="16" height="12" rx="2" fill={colour} />
      <path d={HEADS[seat]} fill={colour} />
      <rect x="-9.5" y="-8.5" width="19" height="12" rx="4.5" fill={DARK} />
      <g stroke="#fff6dd" fill="none">
        <path d="M-4.5-3.6v.1M4.5-3.6v.1" stroke-width={3.4 + worry * 0.3} />
        <path d={MOUTHS[worry]} stroke-width="1" />
        {worry > 0 && <path d="M-7-6.2l4-1.2M7-6.2 3-7.4" stroke-width=".8" />}
      </g>
      {worry > 1 && <path class="sb-sweat" d="M12-14c5 6 2 8 0 8s-5-2 0-8z" fill="#bdefff" stroke-width=".8" />}
      <text y="14.4" font-size="10.5" font-weight="700" text-anchor="middle" fill={DARK} stroke="none">
        {SEAT_NAMES[seat]?.[0]}
      </text>
    </g>
  );
}

export function Alphabot({ angry }: { angry?: boolean }) {
  const eye = angry ? "#ff5d55" : "#8ff5e0";
  return (
    <g class="sb-glyph" stroke={DARK} stroke-width="1.2">
      <path d="M-10 6l-5 5v6M10 6l5 5v6M-4 9v8M4 9v8" fill="none" stroke="#c9b28a" stroke-width="2.6" />
      <path d="M0-13v-4" stroke="#f3e4c8" stroke-width="2" />
      <path d="M-15 3C-16-19 16-19 15 3q0 7-7 7H-8q-7 0-7-7z" fill="#f3e4c8" />
      <path d="M-14.5 4.5h29Q14 10 8 10H-8q-6 0-6.5-5.5z" fill="#e0782a" />
      <rect x="-11" y="-7.5" width="22" height="9.5" rx="4.7" fill={DARK} />
      <path
        d={angry ? "M-7.5-4.8-2.5-1.8M7.5-4.8 2.5-1.8" : "M-7.5-1.8q2.4-4 4.8 0M7.5-1.8q-2.4-4-4.8 0"}
        fill="none"
        stroke={eye}
        stroke-width="1.9"
      />
    </g>
  );
}

const CAN = "M-8-8a8 3.5 0 0 1 16 0V11a8 3.5 0 0 1-16 0z";
const LID = "M-8-8a8 3.5 0 0 0 16 0";
const BOMB = "M0 7.5a4 4 0 1 1 .1 0M2-1l2-2.5";
const CYLINDROIDS: Record<string, [colour: string, mark: string]> = {
  red: ["#f0614d", BOMB],
  armed: ["#f0614d", "M0-2v6M0 9v.1"],
  yellow: ["#f5cf47", "M0-2v4M-4 9C-6 0 6 0 4 9"],
  purple: ["#b58cff", "M-5.5 4C-2-1 2-1 5.5 4 2 9-2 9-5.5 4zM0 4v.1"],
};

/** A cylindroid of any kind, a box or the elite. */
export function Intruder({ kind }: { kind: string }) {
  const [colour, mark] = CYLINDROIDS[kind] ?? ["#39302e", ""];
  if (kind === "box") {
    return (
      <g class="sb-glyph" stroke={DARK} stroke-width="1.2">
        <rect x="-10" y="-5" width="20" height="18" rx="1.5" fill="#cf9a58" />
        <path d="M-10 0h20M-2.5-5v9h5v-9" fill="none" />
      </g>
    );
  }
  return (
    <g class="sb-glyph" stroke={kind === "elite" ? "#ffc94d" : DARK} stroke-width="1.2">
      {kind === "armed" && <path class="sb-fuse" d="M0-18l3 5 6-3-1 6 6 2-6 3H-8l-6-3 6-2-1-6 6 3z" fill="#ffd76b" />}
      <path d={CAN} fill={colour} />
      <path d={LID} fill="none" />
      <path d={mark} fill="none" stroke-width={kind === "armed" ? 3 : 1.8} />
      {kind === "elite" && (
        <>
          <path d="M-8-8v-9l4 4 4-5 4 5 4-4v9z" fill="#ffc94d" />
          <path d="M-5 1l3.5 2.5M5 1 1.5 3.5" stroke="#ff5d55" stroke-width="2.2" />
        </>
      )}
    </g>
  );
}

const HULLS: Record<string, [hull: string, trim: string]> = {
  probe: ["M7 0a7 7 0 1 0 0 .1zM7 0h8", "M-4-6-11-12M-4 6l-7 6M-7 0h-8"],
  shuttle: ["M-13-5H5Q14-4 17 1 12 5 5 5h-18zM-12-5l-2-7h4l7 7M-9 3l-4 8h5L2 3", "M7-1h4"],
  freighter: ["M-17-1H8v-6h5l5 7v7h-35zM-15-9h10v8h-10zM-4-9H6v8H-4z", "M-13 3H4"],
};

/** A ship, flying to the right. */
export function Vessel({ ship }: { ship: string }) {
  const [hull, trim] = HULLS[ship] ?? [];
  return (
    <g class="sb-glyph">
      <path d={hull} fill="#f3e4c8" stroke={DARK} stroke-width="1.2" />
      <path d={trim} fill="none" stroke="#e0782a" stroke-width="2.2" />
      {ship === "probe" && <circle cx="1.5" r="3" fill="#2c7f78" />}
    </g>
  );
}

/** A piece in a line of text. */
export function Figure({ children }: { children: ComponentChildren }) {
  return (
    <svg class="sb-figure" viewBox="-18 -18 36 36" aria-hidden="true">
      {children}
    </svg>
  );
}
