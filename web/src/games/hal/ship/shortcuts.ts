/** Where the shortcuts run: in lanes round the hub, between the rooms and HAL's eye. */

import type { LinkFacts } from "../table";
import { arcTo, INNER, nearestTurn, polar, type Ring } from "./geometry";

export interface Shortcut extends LinkFacts {
  /** The angles at which it leaves its two rooms. */
  from: number;
  to: number;
  radius: number;
  /** The angle at which its door stands, if it has one. */
  doorAt: number;
}

type Span = Pick<Shortcut, "from" | "to">;

const FIRST_LANE = INNER - 19;
const LANE = 19;
/** The eye with the words around it. */
const EYE_RADIUS = 141;
/** In degrees. */
const MOUTHS_APART = 8;
const DOORS_APART = 24;

function overlap(one: Span, other: Shortcut): boolean {
  const [middle, otherMiddle] = [(one.from + one.to) / 2, (other.from + other.to) / 2];
  const reach = (Math.abs(one.to - one.from) + Math.abs(other.to - other.from)) / 2;
  return Math.abs(nearestTurn(otherMiddle, middle) - middle) < reach + MOUTHS_APART / 2;
}

/** Half way along, or as near that as keeps clear of the other doors. */
function doorPlace({ from, to }: Span, others: Shortcut[]): number {
  const isClear = (angle: number) =>
    others.every(({ door, doorAt }) => !door || Math.abs(nearestTurn(doorAt, angle) - angle) >= DOORS_APART);
  return [0.5, 0.3, 0.7, 0.15, 0.85].map((share) => from + (to - from) * share).find(isClear) ?? (from + to) / 2;
}

/** The links across the loop. Each takes the outermost lane that is free, the shortest first. */
export function shortcutsOf(ring: Ring, links: LinkFacts[]): Shortcut[] {
  const across = links.filter(({ between }) => ring.stepsBetween(between) > 1);
  const mouth = (link: LinkFacts, space = "") => {
    const sharing = across.filter(({ between }) => between.includes(space));
    const apart = Math.min(MOUTHS_APART, ring.step / (sharing.length + 1));
    return ring.angleOf(space) + (sharing.indexOf(link) - (sharing.length - 1) / 2) * apart;
  };
  const laid: Shortcut[] = [];
  for (const link of across.toSorted(
    (one, other) => ring.stepsBetween(one.between) - ring.stepsBetween(other.between),
  )) {
    const from = mouth(link, link.between[0]);
    const span = { from, to: nearestTurn(mouth(link, link.between[1]), from) };
    let radius = FIRST_LANE;
    while (laid.some((other) => other.radius === radius && overlap(span, other))) radius -= LANE;
    laid.push({ ...link, ...span, radius, doorAt: doorPlace(span, laid) });
  }
  return laid;
}

export function courseOf({ from, to, radius }: Shortcut): string {
  return `M${polar(from, INNER + 2)}L${polar(from, radius)}${arcTo(from, to, radius)}L${polar(to, INNER + 2)}`;
}

/** How much the eye shrinks to leave them room. */
export const eyeScale = (shortcuts: Shortcut[]): number =>
  Math.min(1, ...shortcuts.map(({ radius }) => (radius - LANE / 2) / EYE_RADIUS));
