import { ALL_WALLS } from '../../maze/grid.js';
import { countOpenSides, DOWN, hasWall, LEFT, outerSides, RIGHT, UP } from '../../maze/square.js';
import type { Walled } from '../../maze/walls.js';
import { borderCells } from '../mend.js';

/** Enough cells to tell one reading from another. */
const SAMPLE_CELLS = 20_000;

export interface Faults {
  /** Gaps in the outer wall. */
  gaps: number;
  /** Walls that only one of their cells has, for each cell sampled. */
  disagreement: number;
}

/** How far some wall bits are from being a maze of that size. */
export function faultsOf(maze: Walled): Faults {
  const { cols, walls } = maze;
  let gaps = 0;
  for (const cell of borderCells(maze))
    gaps += countOpenSides(walls[cell] | (ALL_WALLS ^ outerSides(maze, cell)));
  const sampled = Math.min(walls.length, SAMPLE_CELLS);
  let disagreements = 0;
  for (let cell = 0; cell < sampled; cell++) {
    if ((cell + 1) % cols !== 0 && hasWall(walls[cell], RIGHT) !== hasWall(walls[cell + 1], LEFT))
      disagreements++;
    if (cell + cols < walls.length && hasWall(walls[cell], DOWN) !== hasWall(walls[cell + cols], UP))
      disagreements++;
  }
  return { gaps, disagreement: disagreements / sampled };
}

/** All faults, for each cell. */
export const faultRate = (maze: Walled, { gaps, disagreement } = faultsOf(maze)): number =>
  gaps / maze.walls.length + disagreement;
