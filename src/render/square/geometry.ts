import { cellAt, colOf, NO_CELL, rowOf, type Size } from '../../../worker/maze/grid.js';
import { COL_STEP, ROW_STEP } from '../../../worker/maze/square.js';
import { clamp } from '../clamp.js';
import type { Geometry, Window } from '../geometry.js';
import type { Point } from '../points.js';

export function nextInRowOrColumn(size: Size, cell: number, { x, y }: Point): number {
  const [row, col] = [rowOf(size, cell) + y, colOf(size, cell) + x];
  return row >= 0 && col >= 0 && row < size.rows && col < size.cols ? cellAt(size, row, col) : NO_CELL;
}

export class SquareGeometry implements Geometry {
  readonly width: number;
  readonly height: number;
  readonly room = 1;

  constructor(private readonly size: Size) {
    this.width = size.cols;
    this.height = size.rows;
  }

  centre(cell: number): Point {
    return { x: colOf(this.size, cell) + 0.5, y: rowOf(this.size, cell) + 0.5 };
  }

  /** A diagonal leaves by the corner after its straight way. */
  gate(cell: number, way: number): Point {
    const { x, y } = this.centre(cell);
    const step = (steps: readonly number[]) => (steps[way & 3] + (way > 3 ? steps[(way + 1) & 3] : 0)) / 2;
    return { x: x + step(COL_STEP), y: y + step(ROW_STEP) };
  }

  cellTowards(cell: number, arrow: Point): number {
    return nextInRowOrColumn(this.size, cell, arrow);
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
