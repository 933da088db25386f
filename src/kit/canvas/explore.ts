import { isBlocked, NO_CELL } from '../../../worker/maze/grid.js';
import { geometryOf } from '../../render/geometry.js';
import { drawsOutline } from '../../render/outline.js';
import type { Point } from '../../render/points.js';
import type { Scene } from '../../render/scene.js';

/** Where an arrow key takes the keyboard. It skips the cells that are not there. */
export function exploreFrom(scene: Scene, from: number, arrow: Point): number {
  const skips = !scene.showsAbsent && drawsOutline(scene);
  const isSkipped = (cell: number) => skips && cell !== from && isBlocked(scene.cells[cell]);
  let next = from;
  do next = geometryOf(scene).cellTowards(next, arrow);
  while (isSkipped(next));
  // Rows run on into each other, since parts of an outline may share no row and no column.
  if (next === NO_CELL && skips) for (next = from + arrow.x; isSkipped(next);) next += arrow.x;
  return next in scene.cells ? next : from;
}
