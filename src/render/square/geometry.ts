import { cellAt, colOf, NO_CELL, rowOf, type Size } from '../../../worker/maze/grid.js';
import { clamp } from '../clamp.js';
import type { Geometry, Window } from '../geometry.js';
import type { Point } from '../points.js';

/** Clockwise from the top left. */
const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

export class SquareGeometry implements Geometry {
  readonly width: number;
  readonly height: number;

  constructor(private readonly size: Size) {
    this.width = size.cols;
    this.height = size.rows;
  }

  centre(cell: number): Point {
    return { x: colOf(this.size, cell) + 0.5, y: rowOf(this.size, cell) + 0.5 };
  }

  wall(cell: number, way: number): [Point, Point] {
    const corner = ([right, down]: number[]) => ({
      x: colOf(this.size, cell) + right,
      y: rowOf(this.size, cell) + down,
    });
    return [corner(CORNERS[way]), corner(CORNERS[(way + 1) % 4])];
  }

  cellUnder({ x, y }: Point): number {
    const inside = x >= 0 && y >= 0 && x < this.width && y < this.height;
    return inside ? cellAt(this.size, Math.floor(y), Math.floor(x)) : NO_CELL;
  }

  windowOver(topLeft: Point, bottomRight: Point): Window {
    return {
      firstRow: clamp(Math.floor(topLeft.y), 0, this.height),
      endRow: clamp(Math.ceil(bottomRight.y), 0, this.height),
      firstCol: clamp(Math.floor(topLeft.x), 0, this.width),
      endCol: clamp(Math.ceil(bottomRight.x), 0, this.width),
    };
  }
}
