/** How a maze lies in its place on a page. */
import type { Grid } from '../../../worker/maze/grid.js';
import { wholeLayout } from '../../render/layout.js';
import type { Setup } from '../../kit/sheet/setup.js';
import type { Sheet } from './sheets.js';

/** A cell's width in the picture's own units. */
export const CELL = 40;
/** A maze this many times wider than tall lies along a page that it has to itself. */
const TURNED_FROM = 1.7;
/** The room for a puzzle in millimetres, by sheets a page: the least that either paper leaves under a header. */
const ROOM: Record<number, [width: number, height: number]> = {
  1: [186, 235],
  2: [186, 108],
  4: [89, 110],
  6: [89, 68],
};

/** Whether the maze is printed a quarter turn clockwise. */
export function isTurned(
  { maze, trace }: Pick<Sheet, 'maze' | 'trace'>,
  { perPage }: Pick<Setup, 'perPage'>,
): boolean {
  const { width, height } = wholeLayout(maze, CELL);
  return perPage === 1 && trace.length === 0 && width > TURNED_FROM * height;
}

/** About how wide a puzzle's cell is on paper, in millimetres. */
export function printedCellWidth(grid: Grid, perPage: number, turned: boolean): number {
  const { width, height } = wholeLayout(grid, CELL);
  const [across, down] = turned ? ROOM[perPage].toReversed() : ROOM[perPage];
  return CELL * Math.min(across / width, down / height);
}
