/** Where the planet's spaces lie: in rings about the core, with angles clockwise from the top. */

import type { Components, View } from "../table";

export interface Point {
  x: number;
  y: number;
}

export interface Spot extends Point {
  angle: number;
  radius: number;
}

export const RINGS = { core: 47, main: 108, mantle: 152, vault: 214, tunnel: 266, surface: 304 };
export const TILE = { width: 104, height: 60 };
export const PAD = 27;
/** The first main vault's angle. The break between it and the last lies at the bottom. */
export const FIRST_MAIN = 210;

export function polar(angle: number, radius: number): Spot {
  const turn = (angle * Math.PI) / 180;
  const tidy = (value: number) => Math.round(value * 10) / 10;
  return { x: tidy(Math.sin(turn) * radius), y: tidy(-Math.cos(turn) * radius), angle, radius };
}

export const sectorAngle = (sector: number) => FIRST_MAIN + 30 + (sector - 1) * 120;

export const moved = ({ x, y }: Point) => `translate(${x} ${y})`;

/** The planet's own spaces. The console and the hull are not among them. */
export function spotsOf({ places }: Components): Record<string, Spot> {
  const spots: Record<string, Spot> = {};
  for (const [id, { kind, sector, position }] of Object.entries(places)) {
    const number = Number(id.split("-").at(-1));
    const middle = sectorAngle(sector ?? number);
    if (kind === "core") spots[id] = polar(0, 0);
    else if (kind === "main") spots[id] = polar(FIRST_MAIN + (number - 1) * 60, RINGS.main);
    else if (kind === "manual") spots[id] = polar(middle - 19, RINGS.surface);
    else if (kind === "automatic") spots[id] = polar(middle + 21, RINGS.surface);
    else if (kind === "tunnel") spots[id] = polar(middle + 60, RINGS.tunnel);
    else if (position) spots[id] = polar(middle + (position - 2) * 36, RINGS.vault);
  }
  return spots;
}

/** How far round its ring a space's neighbour lies, at most. */
const NEIGHBOURLY: Record<number, number> = { [RINGS.main]: 60, [RINGS.vault]: 48, [RINGS.surface]: 80 };
/** A pathway between strangers keeps to the clear rock beside their ring, where nothing hides it. */
const BYPASS: Record<number, number> = { [RINGS.main]: 150, [RINGS.vault]: 162, [RINGS.surface]: 276 };
/** How far round a pathway may lead between two rings, and still be straight. */
const STRAIGHT = 62;

/** Neighbours on the mantle or the surface are joined along their ring, and strangers by a way round. */
function leg(from: Spot, to: Spot): string {
  const turn = ((((to.angle - from.angle) % 360) + 540) % 360) - 180;
  const arcTo = ({ x, y, radius }: Spot) => `A${radius} ${radius} 0 0 ${Number(turn > 0)} ${x} ${y}`;
  const straight = `L${to.x} ${to.y}`;
  if (from.radius === 0 || to.radius === 0) return straight;
  const isLevel = from.radius === to.radius;
  if (Math.abs(turn) <= (isLevel ? (NEIGHBOURLY[to.radius] ?? 0) : STRAIGHT))
    return isLevel && to.radius !== RINGS.vault ? arcTo(to) : straight;
  const radius = BYPASS[Math.min(from.radius, to.radius)] ?? RINGS.tunnel;
  const ramp = Math.sign(turn) * 16;
  const start = polar(from.angle + ramp, radius);
  return `L${start.x} ${start.y}${arcTo(polar(to.angle - ramp, radius))}${straight}`;
}

export function line(spots: (Spot | undefined)[]): string {
  const way = spots.filter((spot) => spot !== undefined);
  return way.map((spot, index) => (index ? leg(way[index - 1] as Spot, spot) : `M${spot.x} ${spot.y}`)).join("");
}

/** A route's spaces on the planet, where all of the console is Alphabot's main vault. */
export function routeLine(path: string[], spots: Record<string, Spot>, view: View): string {
  return line([...new Set(path.map((place) => spots[place] ?? spots[view.alphabot.vault]))]);
}
