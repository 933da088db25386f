/** A place in a maze's geometry, or the step from one place to another. */
export interface Point {
  x: number;
  y: number;
}

const SAMPLES_PER_CELL = 8;

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export const partWay = (from: Point, to: Point, share: number): Point => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

/** Points along a line, close enough that a fast drag skips nothing. It leaves out `from`. */
export function pointsAlong(from: Point, to: Point): Point[] {
  const count = Math.ceil(distance(from, to) * SAMPLES_PER_CELL);
  return Array.from({ length: count }, (_, index) => partWay(from, to, (index + 1) / count));
}
