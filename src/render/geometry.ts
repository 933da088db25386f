import { onceForEachGrid, type Grid, type Size } from '../../worker/maze/grid.js';
import type { GridId } from '../../worker/maze/ids.js';
import type { Point } from './points.js';
import { SquareGeometry } from './square/geometry.js';

/** Some rows and columns. The ends are exclusive. */
export interface Window {
  firstRow: number;
  endRow: number;
  firstCol: number;
  endCol: number;
}

/** Where a grid's cells are, in units of about one cell's width. Nothing that draws or points knows more of a shape. */
export interface Geometry {
  readonly width: number;
  readonly height: number;
  /** How wide a corridor is, which is the room for a marker. */
  readonly room: number;
  centre(cell: number): Point;
  /** The middle of the side by which a way leaves a cell. */
  gate(cell: number, way: number): Point;
  /** The cell that an arrow key moves to, walls or no walls, or NO_CELL. */
  cellTowards(cell: number, arrow: Point): number;
  /** NO_CELL outside the grid. */
  cellUnder(point: Point): number;
  /** Rows and columns that hold every cell which reaches into a rectangle. */
  windowOver(topLeft: Point, bottomRight: Point): Window;
}

/** Importing `shapes/all.ts` adds the others. */
export const GEOMETRIES = { square: (size: Size): Geometry => new SquareGeometry(size) } as Record<
  GridId,
  (size: Size) => Geometry
>;

export const geometryOf = onceForEachGrid((grid: Grid) => GEOMETRIES[grid.grid](grid));
