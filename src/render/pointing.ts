/** What a point or a direction on the screen means in a maze of any shape. */
import { waysIn, type Grid } from '../../worker/maze/grid.js';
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

/** The way out of a cell that comes nearest to a direction, such as an arrow key's. */
export function wayFacing(grid: Grid, cell: number, direction: Point): number {
  const { x, y } = geometryOf(grid).centre(cell);
  return nearestWall(grid, cell, { x: x + direction.x / 2, y: y + direction.y / 2 }).way;
}
