/** Turns the walls that a text claims into walls that keep the model's rules. */
import type { Note } from '../maze/errors.js';
import { BLOCKED_CELL, countWays, isBlocked, type Size } from '../maze/grid.js';
import { buildWall, DOWN, hasWall, LEFT, outerSides, RIGHT, UP, wallBit } from '../maze/square.js';
import { type Walled } from '../maze/walls.js';
import { WallTally } from './notes.js';
import { formatNote } from './wording.js';

/** An entrance and an exit. More gaps than these suggest that the text was cut or misread. */
const EXPECTED_GAPS = 2;

/** The cells along the outer edge, in reading order. */
export function borderCells({ rows, cols }: Size): number[] {
  const cells: number[] = [];
  for (let row = 0; row < rows; row++) {
    const step = row === 0 || row === rows - 1 ? 1 : Math.max(1, cols - 1);
    for (let col = 0; col < cols; col += step) cells.push(row * cols + col);
  }
  return cells;
}

/** The cell of each gap in the outer edge. */
export const gapsOf = (maze: Walled): number[] =>
  borderCells(maze).flatMap((cell) =>
    Array<number>(countWays(outerSides(maze, cell) & ~maze.walls[cell])).fill(cell),
  );

/** Closes the outer edge, and returns the gaps it had. */
export function closeEdge(maze: Walled): number[] {
  const gaps = gapsOf(maze);
  for (const cell of gaps) maze.walls[cell] |= outerSides(maze, cell);
  return gaps;
}

/** Builds every wall that only one of its cells has, and tallies them. */
export function settleDisagreements(maze: Walled): WallTally {
  const { rows, cols, walls } = maze;
  const tally = new WallTally();
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++, cell++) {
      if (col + 1 < cols && hasWall(walls[cell], RIGHT) !== hasWall(walls[cell + 1], LEFT)) {
        buildWall(maze, cell, RIGHT);
        tally.add(cell, cell + 1);
      }
      if (row + 1 < rows && hasWall(walls[cell], DOWN) !== hasWall(walls[cell + cols], UP)) {
        buildWall(maze, cell, DOWN);
        tally.add(cell, cell + cols);
      }
    }
  }
  return tally;
}

export function mend(maze: Walled): { gaps: number[]; notes: Note[] } {
  const gaps = closeEdge(maze);
  const { count, cells } = settleDisagreements(maze);
  const notes: Note[] = [];
  if (count > 0) notes.push(formatNote('walls-disagree', { count }, cells));
  if (gaps.length > EXPECTED_GAPS) notes.push(formatNote('outer-wall-open', { count: gaps.length }, gaps));
  return { gaps, notes };
}

/** Given blocks in an array that is otherwise zero, gives each open square the walls it meets. */
export function wallInBlocks({ rows, cols, walls }: Walled): void {
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++, cell++) {
      if (walls[cell] === BLOCKED_CELL) continue;
      walls[cell] =
        (row === 0 || isBlocked(walls[cell - cols]) ? wallBit(UP) : 0) |
        (col === cols - 1 || isBlocked(walls[cell + 1]) ? wallBit(RIGHT) : 0) |
        (row === rows - 1 || isBlocked(walls[cell + cols]) ? wallBit(DOWN) : 0) |
        (col === 0 || isBlocked(walls[cell - 1]) ? wallBit(LEFT) : 0);
    }
  }
}
