/** Between a maze with thin walls and its drawing in (2n+1) tiles, where cell (r,c) is square (2r+1,2c+1). */
import { colOf, isBlocked, rowOf, type Size } from '../../maze/grid.js';
import { hasWall, offsetsFor, WAYS } from '../../maze/square.js';
import type { Walled } from '../../maze/walls.js';
import { closeEdge, settleDisagreements } from '../mend.js';
import type { Draft } from '../types.js';

export const squareOf = (size: Size, cell: number): number =>
  (2 * rowOf(size, cell) + 1) * (2 * size.cols + 1) + 2 * colOf(size, cell) + 1;

/** Whether a test holds for all the posts, which begin at row and column 0, or all the cells, which begin at 1. */
export function everyOther(
  { rows, cols, walls }: Walled,
  first: 0 | 1,
  test: (bits: number) => boolean,
): boolean {
  for (let row = first; row < rows; row += 2)
    for (let col = first; col < cols; col += 2) if (!test(walls[row * cols + col])) return false;
  return true;
}

/** Whether a tile grid has odd sides, a block at every post, and an open cell. */
export const canBeThinned = (tiles: Walled): boolean =>
  (tiles.rows * tiles.cols) % 2 === 1 && everyOther(tiles, 0, isBlocked) && !everyOther(tiles, 1, isBlocked);

export function thinned(tiles: Draft): Draft {
  const size = { rows: tiles.rows >> 1, cols: tiles.cols >> 1 };
  const offsets = offsetsFor(tiles.cols);
  const walls = new Uint8Array(size.rows * size.cols).map((_, cell) => tiles.walls[squareOf(size, cell)]);
  const isCell = (square: number) => rowOf(tiles, square) % 2 === 1 && colOf(tiles, square) % 2 === 1;
  const cellOf = (square: number) => (rowOf(tiles, square) >> 1) * size.cols + (colOf(tiles, square) >> 1);
  /** A marker in a doorway belongs to the open cell beside it. */
  const besides = (square: number) =>
    WAYS.filter((way) => !hasWall(tiles.walls[square], way)).map((way) => square + offsets[way]);
  const cellsOf = (squares: number[]) =>
    squares.flatMap((square) => (isCell(square) ? square : besides(square).slice(0, 1))).map(cellOf);

  const maze = { ...size, walls };
  const gaps = closeEdge(maze);
  settleDisagreements(maze);
  const goals = [...new Set(cellsOf(tiles.goals ?? []))];
  return {
    ...tiles,
    ...maze,
    gaps,
    start: cellsOf(tiles.start === undefined ? [] : [tiles.start]).at(0),
    goals: goals.length > 0 ? goals : undefined,
    marks: tiles.marks?.filter(isCell).map(cellOf),
    moves: undefined,
    notes: tiles.notes.map((note) => (note.cells ? { ...note, cells: cellsOf(note.cells) } : note)),
  };
}
