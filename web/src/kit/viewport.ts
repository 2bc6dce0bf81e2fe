/** The part of a drawing that is in sight. Lengths are in the drawing's own units. */

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Viewport {
  /** The point of the drawing that lies at the middle of the screen's box. */
  x: number;
  y: number;
  scale: number;
}

export const MOST_SCALE = 3;

const clamp = (value: number, least: number, most: number) => Math.min(most, Math.max(least, value));

export const whole = (drawing: Box): Viewport => ({
  x: drawing.x + drawing.width / 2,
  y: drawing.y + drawing.height / 2,
  scale: 1,
});

/** The nearest viewport that stays on the drawing. */
export function within(drawing: Box, { x, y, scale: wanted }: Viewport): Viewport {
  const scale = clamp(wanted, 1, MOST_SCALE);
  const [halfWidth, halfHeight] = [drawing.width / 2 / scale, drawing.height / 2 / scale];
  return {
    x: clamp(x, drawing.x + halfWidth, drawing.x + drawing.width - halfWidth),
    y: clamp(y, drawing.y + halfHeight, drawing.y + drawing.height - halfHeight),
    scale,
  };
}

/** A place on the screen, as its distance from the middle of the box, in the drawing's units at scale 1. */
export type Offset = Pick<Viewport, "x" | "y">;

/** The viewport in which what lay under `from` lies under `to`, `factor` times as large. */
export function dragged(drawing: Box, before: Viewport, from: Offset, to: Offset, factor = 1): Viewport {
  const scale = clamp(before.scale * factor, 1, MOST_SCALE);
  return within(drawing, {
    x: before.x + from.x / before.scale - to.x / scale,
    y: before.y + from.y / before.scale - to.y / scale,
    scale,
  });
}

export function viewBoxOf(drawing: Box, { x, y, scale }: Viewport): string {
  const [width, height] = [drawing.width / scale, drawing.height / scale];
  return `${x - width / 2} ${y - height / 2} ${width} ${height}`;
}
