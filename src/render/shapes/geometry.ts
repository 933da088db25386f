import { NO_CELL, NO_WAY, type Size } from '../../../worker/maze/grid.js';
import { clamp } from '../clamp.js';
import type { Geometry, Window } from '../geometry.js';
import { partWay, type Point } from '../points.js';
import { nextInRowOrColumn } from '../square/geometry.js';

/** What lies at a point: a cell, its nearest side, and how far off that is. */
export interface Spot {
  cell: number;
  way: number;
  away: number;
}

export const newSpot = (): Spot => ({ cell: NO_CELL, way: NO_WAY, away: 0 });

/** What the grids that are not square share. The defaults suit cells with straight sides, in rows and columns. */
export abstract class ShapeGeometry implements Geometry {
  abstract readonly width: number;
  abstract readonly height: number;
  readonly room: number = 1;

  constructor(protected readonly size: Size) {}

  abstract centre(cell: number): Point;
  /** The ends of one of a cell's sides, clockwise round the cell. */
  abstract wall(cell: number, way: number): [Point, Point];
  /** Fills in `spot`. It is asked for every pixel, so it allocates nothing. */
  abstract locate(x: number, y: number, spot: Spot): void;

  gate(cell: number, way: number): Point {
    return partWay(...this.wall(cell, way), 0.5);
  }

  cellUnder({ x, y }: Point): number {
    const spot = newSpot();
    if (x >= 0 && y >= 0 && x < this.width && y < this.height) this.locate(x, y, spot);
    return spot.cell;
  }

  cellTowards(cell: number, arrow: Point): number {
    return nextInRowOrColumn(this.size, cell, arrow);
  }

  /** Two more each way cover the cells that interlock, and the far end of a tunnel. */
  windowOver(topLeft: Point, bottomRight: Point): Window {
    const { rows, cols } = this.size;
    const at = (share: number, count: number, more: number) =>
      clamp(Math.floor(share * count) + more, 0, count);
    return {
      firstRow: at(topLeft.y / this.height, rows, -2),
      endRow: at(bottomRight.y / this.height, rows, 3),
      firstCol: at(topLeft.x / this.width, cols, -2),
      endCol: at(bottomRight.x / this.width, cols, 3),
    };
  }
}
