/** What a point or a direction on the screen means in a maze of any shape. */
import { NO_WAY, waysIn, type Grid } from '../../worker/maze/grid.js';
import { topologyOf } from '../../worker/maze/topology.js';
import { geometryOf } from './geometry.js';
import { distance, type Point } from './points.js';

/** The wall of a cell whose middle is nearest a point, and how far off that is. */
export function nearestWall(grid: Grid, cell: number, point: Point): { way: number; away: number } {
  const walls = waysIn(topologyOf(grid).sidesOf(cell)).map((way) => ({
    way,
    away: distance(geometryOf(grid).gate(cell, way), point),
  }));
  return walls.reduce((nearest, wall) => (wall.away < nearest.away ? wall : nearest));
}

/** Which way on the screen a move goes, as a step of one unit. */
export function directionOf(grid: Grid, cell: number, way: number): Point {
  const [from, to] = [geometryOf(grid).centre(cell), geometryOf(grid).gate(cell, way)];
  return { x: (to.x - from.x) / distance(from, to), y: (to.y - from.y) / distance(from, to) };
}

/** The cosine of the widest angle between an arrow and a way that it may mean. It is a little short of 60 degrees. */
const LEAST_AGREEMENT = 0.55;

/** Of a set of ways, the one that comes nearest to an arrow key's direction, or NO_WAY if none is near. */
export function wayFacing(grid: Grid, cell: number, arrow: Point, ways: number): number {
  let [best, most] = [NO_WAY, LEAST_AGREEMENT];
  for (const way of waysIn(ways)) {
    const { x, y } = directionOf(grid, cell, way);
    const agreement = x * arrow.x + y * arrow.y;
    // Of two as near, the first wins, whatever the rounding.
    if (agreement > most) [best, most] = [way, agreement + 1e-9];
  }
  return best;
}
