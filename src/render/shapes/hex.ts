import { colOf, NO_CELL, rowOf, type Size } from '../../../worker/maze/grid.js';
import type { Point } from '../points.js';
import { ShapeGeometry, type Spot } from './geometry.js';

/** From the middle of a hexagon one unit high to a corner, and to the middle of the next column. */
const RADIUS = 1 / Math.sqrt(3);
const PITCH = 1.5 * RADIUS;
/** Clockwise from the left end of the top. */
const CORNERS = [
  [-RADIUS / 2, -0.5],
  [RADIUS / 2, -0.5],
  [RADIUS, 0],
  [RADIUS / 2, 0.5],
  [-RADIUS / 2, 0.5],
  [-RADIUS, 0],
];

export class HexGeometry extends ShapeGeometry {
  readonly width: number;
  readonly height: number;

  constructor(size: Size) {
    super(size);
    this.width = size.cols * PITCH + RADIUS / 2;
    this.height = size.rows + (size.cols > 1 ? 0.5 : 0);
  }

  centre(cell: number): Point {
    const col = colOf(this.size, cell);
    return { x: RADIUS + col * PITCH, y: rowOf(this.size, cell) + (col % 2 === 1 ? 1 : 0.5) };
  }

  wall(cell: number, way: number): [Point, Point] {
    const { x, y } = this.centre(cell);
    const corner = ([right, down]: number[]) => ({ x: x + right, y: y + down });
    return [corner(CORNERS[way]), corner(CORNERS[(way + 1) % 6])];
  }

  locate(x: number, y: number, spot: Spot): void {
    const { rows, cols } = this.size;
    // A point is in the column whose left tip it has passed, or else in the one before.
    for (let col = Math.floor(x / PITCH), tries = 2; tries > 0; col--, tries--) {
      const lowered = y - (col & 1) / 2;
      const row = Math.floor(lowered);
      const right = x - RADIUS - col * PITCH;
      const down = lowered - row - 0.5;
      const upright = Math.abs(down);
      const slanted = Math.abs(right) * PITCH + upright / 2;
      if (slanted > 0.5 && tries > 1) continue;
      spot.cell = row >= 0 && col >= 0 && row < rows && col < cols ? row * cols + col : NO_CELL;
      spot.away = 0.5 - Math.max(upright, slanted);
      if (upright > slanted) spot.way = down < 0 ? 0 : 3;
      else if (right > 0) spot.way = down < 0 ? 1 : 2;
      else spot.way = down < 0 ? 5 : 4;
      return;
    }
  }
}
