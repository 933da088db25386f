import { expectObject, expectType, oneOf, wholeNumber } from './arguments.js';
import { GRID_IDS } from './ids.js';
import { MAX_SIDE } from './limits.js';
import type { GivenMaze } from './maze.js';
import { checkSize } from './shapes/sizes.js';
import { cellsBeside, topologyOf } from './topology.js';

/** The cells that one move along a passage reaches. It is called for cell after cell, so it does not check all the walls. */
export function neighbours(maze: GivenMaze, cell: number): number[] {
  expectObject('maze', maze);
  const { grid = 'square', rows, cols, walls } = maze;
  oneOf('maze.grid', grid, GRID_IDS);
  const cells = wholeNumber('maze.rows', rows, 1, MAX_SIDE) * wholeNumber('maze.cols', cols, 1, MAX_SIDE);
  expectType(
    'maze.walls',
    walls,
    `Uint8Array(${cells})`,
    walls instanceof Uint8Array && walls.length === cells,
  );
  checkSize({ grid, rows, cols });
  return cellsBeside(topologyOf({ grid, rows, cols }), walls, wholeNumber('cell', cell, 0, cells - 1));
}
