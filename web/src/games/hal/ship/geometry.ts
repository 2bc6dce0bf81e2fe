/** Where things stand on the ring. Angles are degrees clockwise from the top, and the eye is at the origin. */
export const OUTER = 306;
export const INNER = 146;
export const NAME_RADIUS = 285;
export const STANDEE_RADIUS = 234;
export const POD_ANGLE = 225;
export const POD_RADIUS = 64;
const POD_DISTANCE = 394;
export const FRAME = { x: -372, y: -334, width: 700, height: 706 };

export type Point = readonly [x: number, y: number];

export function polar(angle: number, radius: number): Point {
  const turn = (angle * Math.PI) / 180;
  return [Math.round(Math.sin(turn) * radius * 10) / 10, Math.round(-Math.cos(turn) * radius * 10) / 10];
}

export const POD_CENTRE = polar(POD_ANGLE, POD_DISTANCE);

export function arcTo(from: number, to: number, radius: number): string {
  return `A${radius} ${radius} 0 ${Math.abs(to - from) > 180 ? 1 : 0} ${to > from ? 1 : 0} ${polar(to, radius)}`;
}

export const arc = (from: number, to: number, radius: number): string =>
  `M${polar(from, radius)}${arcTo(from, to, radius)}`;

/** A slice of a ring, whose straight sides stand `gap` units in from its angles. */
export function slice(from: number, to: number, inner: number, outer: number, gap = 0): string {
  const trim = (radius: number) => (Math.asin(gap / radius) * 180) / Math.PI;
  const [near, far] = [trim(inner), trim(outer)];
  return `${arc(from + far, to - far, outer)}L${polar(to - near, inner)}${arcTo(to - near, from + near, inner)}Z`;
}

/** Whether words along the ring at this angle must run anticlockwise to stay upright. */
export const isLow = (angle: number): boolean => Math.cos((angle * Math.PI) / 180) < -0.1;

/** The same direction as `angle`, reached from `previous` the short way round. */
export const nearestTurn = (angle: number, previous: number): number =>
  angle + Math.round((previous - angle) / 360) * 360;

/** The loop's spaces in order, turned so that the pod bay faces the pod. */
export class Ring {
  readonly step: number;

  constructor(readonly loop: readonly string[]) {
    this.step = 360 / loop.length;
  }

  angleOf(space: string): number {
    return POD_ANGLE + (this.loop.indexOf(space) - this.loop.indexOf("pod-bay")) * this.step;
  }

  /** How far apart two spaces are round the loop. The pod counts as the pod bay's neighbour. */
  stepsBetween(spaces: string[]): number {
    const [one = -1, other = -1] = spaces.map((space) => this.loop.indexOf(space));
    if (one < 0 || other < 0) return 1;
    return Math.min(Math.abs(one - other), this.loop.length - Math.abs(one - other));
  }

  /** The length of a room's arc at some distance from the eye. */
  widthAt(radius: number): number {
    return (this.step * Math.PI * radius) / 180;
  }

  /** The angle of the wall between two neighbours. */
  wallAngle(one: string, other: string): number {
    const angle = this.angleOf(one);
    return (angle + nearestTurn(this.angleOf(other), angle)) / 2;
  }

  /** Where the `place`th of `crowd` standees on a space stands. In a narrow room they stand in two rows. */
  standing(space: string, place: number, crowd: number): { angle: number; radius: number; scale: number } {
    const along = (index: number, count: number) => index - (count - 1) / 2;
    if (!this.loop.includes(space))
      return {
        angle: POD_ANGLE + along(place, crowd) * (10 / crowd),
        radius: POD_DISTANCE,
        scale: crowd > 1 ? 0.8 : 1,
      };
    const spacing = Math.min(14, (this.step - 20) / Math.max(1, crowd - 1));
    if (crowd === 1 || spacing >= 10) {
      const scale = crowd > 3 ? 0.84 : crowd > 1 ? 0.92 : 1;
      return { angle: this.angleOf(space) + along(place, crowd) * spacing, radius: STANDEE_RADIUS, scale };
    }
    const [row, outer] = [place % 2, Math.ceil(crowd / 2)];
    const angle = this.angleOf(space) + along(Math.floor(place / 2), row ? crowd - outer : outer) * (row ? 10.5 : 9);
    return { angle, radius: STANDEE_RADIUS + (row ? -36 : 12), scale: 0.74 };
  }
}
