import { colOf, NO_CELL, rowOf, type Size } from '../../../worker/maze/grid.js';
import type { Point } from '../points.js';
import { ShapeGeometry, type Spot } from './geometry.js';

/** Clockwise from the top left. */
const CORNERS = [
  [-0.5, -0.5],
  [0.5, -0.5],
  [0.5, 0.5],
  [-0.5, 0.5],
];

/** Squares. A tunnel leaves by the same side as the straight way before it. */
export class WeaveGeometry extends ShapeGeometry {
  readonly width: number;
  readonly height: number;
  /** Corridors are inset, which leaves room to see one go under another. */
  override readonly room = 0.72;

  constructor(size: Size) {
    super(size);
    this.width = size.cols;
    this.height = size.rows;
  }

  centre(cell: number): Point {
    return { x: colOf(this.size, cell) + 0.5, y: rowOf(this.size, cell) + 0.5 };
  }

  wall(cell: number, way: number): [Point, Point] {
    const { x, y } = this.centre(cell);
    const corner = ([right, down]: number[]) => ({ x: x + right, y: y + down });
    return [corner(CORNERS[way >> 1]), corner(CORNERS[((way >> 1) + 1) % 4])];
  }

  locate(x: number, y: number, spot: Spot): void {
    const { rows, cols } = this.size;
    const row = Math.floor(y);
    const col = Math.floor(x);
    const right = x - col - 0.5;
    const down = y - row - 0.5;
    spot.cell = row >= 0 && col >= 0 && row < rows && col < cols ? row * cols + col : NO_CELL;
    spot.away = 0.5 - Math.max(Math.abs(right), Math.abs(down));
    if (Math.abs(down) > Math.abs(right)) spot.way = down < 0 ? 0 : 4;
    else spot.way = right > 0 ? 2 : 6;
  }
}
