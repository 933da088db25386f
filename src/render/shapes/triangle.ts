import { colOf, NO_CELL, rowOf, type Size } from '../../../worker/maze/grid.js';
import { pointsUp } from '../../../worker/maze/shapes/triangle.js';
import { DOWN, LEFT, RIGHT, UP } from '../../../worker/maze/square.js';
import type { Point } from '../points.js';
import { ShapeGeometry, type Spot } from './geometry.js';

/** Of a triangle round a circle one unit across, which is what a marker needs. */
const HEIGHT = 1.5;
const HALF_BASE = Math.sqrt(3) / 2;

export class TriangleGeometry extends ShapeGeometry {
  readonly width: number;
  readonly height: number;

  constructor(size: Size) {
    super(size);
    this.width = (size.cols + 1) * HALF_BASE;
    this.height = size.rows * HEIGHT;
  }

  centre(cell: number): Point {
    return {
      x: (colOf(this.size, cell) + 1) * HALF_BASE,
      y: rowOf(this.size, cell) * HEIGHT + (pointsUp(this.size, cell) ? 1 : 0.5),
    };
  }

  wall(cell: number, way: number): [Point, Point] {
    const { x, y } = this.centre(cell);
    // One that points down is one that points up, turned half round.
    const turn = pointsUp(this.size, cell) ? 1 : -1;
    const tip = { x, y: y - turn };
    const [first, second] = [turn, -turn].map((side) => ({ x: x + side * HALF_BASE, y: y + turn / 2 }));
    if (way === UP || way === DOWN) return [first, second];
    return (way === RIGHT) === (turn === 1) ? [tip, first] : [second, tip];
  }

  locate(x: number, y: number, spot: Spot): void {
    const { rows, cols } = this.size;
    const row = Math.floor(y / HEIGHT);
    const strip = Math.floor(x / HALF_BASE);
    const down = y / HEIGHT - row;
    const across = x / HALF_BASE - strip;
    // One slanted side crosses each strip, half a base wide, of a row.
    const rises = ((row + strip) & 1) === 0;
    const past = across - (rises ? 1 - down : down);
    const col = past >= 0 ? strip : strip - 1;
    const isUp = ((row + col) & 1) === 0;
    const toBase = (isUp ? 1 - down : down) * HEIGHT;
    const toSlant = (Math.abs(past) * HEIGHT) / 2;
    spot.cell = row >= 0 && col >= 0 && row < rows && col < cols ? row * cols + col : NO_CELL;
    spot.away = Math.min(toBase, toSlant);
    if (toBase < toSlant) spot.way = isUp ? DOWN : UP;
    else spot.way = past >= 0 ? LEFT : RIGHT;
  }
}
