/** The square grid's arithmetic, for what is square by nature: text formats, row-wise generators and fast twins. */
import { NO_CELL, NO_WAY, type Size } from './grid.js';
import type { Walled } from './walls.js';

export const UP = 0;
export const RIGHT = 1;
export const DOWN = 2;
export const LEFT = 3;
export const WAYS = [UP, RIGHT, DOWN, LEFT] as const;

export const opposite = (way: number): number => way ^ 2;
export const wallBit = (way: number): number => 1 << way;
export const hasWall = (bits: number, way: number): boolean => (bits & (1 << way)) !== 0;
export const countOpenSides = (bits: number): number =>
  4 - (bits & 1) - ((bits >> 1) & 1) - ((bits >> 2) & 1) - ((bits >> 3) & 1);

/** How far a move takes you, by way. */
export const ROW_STEP = [-1, 0, 1, 0] as const;
export const COL_STEP = [0, 1, 0, -1] as const;

/** What to add to a cell to go each way, and then each diagonal. The closed outer wall makes bounds checks needless. */
export const offsetsFor = (cols: number): Int32Array =>
  Int32Array.of(-cols, 1, cols, -1, 1 - cols, cols + 1, cols - 1, -cols - 1, 0);

/** The sides of a cell that are the grid's outer edge, as wall bits. */
export function outerSides({ rows, cols }: Size, cell: number): number {
  const col = cell % cols;
  return (
    (cell < cols ? 1 : 0) |
    (col === cols - 1 ? 2 : 0) |
    (cell >= (rows - 1) * cols ? 4 : 0) |
    (col === 0 ? 8 : 0)
  );
}

/** The cell that lies that way, walls or no walls, or NO_CELL past the edge. */
export function neighbour(size: Size, cell: number, way: number): number {
  if (way === NO_WAY || hasWall(outerSides(size, cell), way)) return NO_CELL;
  return cell + ROW_STEP[way] * size.cols + COL_STEP[way];
}

/** The way from one cell to the next, or NO_WAY if they do not touch. */
export function wayBetween({ cols }: Size, from: number, to: number): number {
  if (to === from - cols) return UP;
  if (to === from + cols) return DOWN;
  if (to === from + 1 && to % cols !== 0) return RIGHT;
  if (to === from - 1 && from % cols !== 0) return LEFT;
  return NO_WAY;
}

/** An inner wall's number: twice the cell left of it, or twice the cell above it plus one. */
export function wallId({ cols }: Pick<Size, 'cols'>, cell: number, way: number): number {
  if (way === RIGHT) return cell * 2;
  if (way === DOWN) return cell * 2 + 1;
  return way === LEFT ? (cell - 1) * 2 : (cell - cols) * 2 + 1;
}
export const cellOfWall = (wall: number): number => wall >>> 1;
export const wayOfWall = (wall: number): number => (wall & 1 ? DOWN : RIGHT);

/** One open room with only the outer wall. */
export function openWalls(size: Size): Uint8Array {
  const { rows, cols } = size;
  const walls = new Uint8Array(rows * cols);
  const close = (cell: number) => (walls[cell] = outerSides(size, cell));
  for (let col = 0; col < cols; col++) {
    close(col);
    close((rows - 1) * cols + col);
  }
  for (let row = 0; row < rows; row++) {
    close(row * cols);
    close(row * cols + cols - 1);
  }
  return walls;
}

/** Opens an inner wall, and returns the cell behind it. */
export function knockDown({ walls, cols }: Walled, cell: number, way: number): number {
  const next = cell + ROW_STEP[way] * cols + COL_STEP[way];
  walls[cell] &= ~wallBit(way);
  walls[next] &= ~wallBit(opposite(way));
  return next;
}

export function buildWall({ walls, cols }: Walled, cell: number, way: number): void {
  walls[cell] |= wallBit(way);
  walls[cell + ROW_STEP[way] * cols + COL_STEP[way]] |= wallBit(opposite(way));
}
