import { argumentError, expectObject, expectType, oneOf, share, wholeNumber } from './arguments.js';
import { colOf, isBlocked, NO_CELL, rowOf } from './grid.js';
import { GRID_IDS } from './ids.js';
import { GENERATOR_IDS } from './ids.js';
import { MAX_SEED, MAX_SIDE } from './limits.js';
import type { GivenMaze, Maze } from './maze.js';
import { checkSize } from './shapes/sizes.js';
import { topologyOf } from './topology.js';

/** Returns the maze with its grid named, or throws a MazeError unless it keeps the rules that the algorithms rely on. */
export function validMaze(given: GivenMaze): Maze {
  expectObject('maze', given);
  const { grid = 'square', rows, cols, walls, start, goals, costs, name, recipe, carving } = given;
  oneOf('maze.grid', grid, GRID_IDS);
  const maze = { grid, rows, cols, walls, start, goals, costs, name, recipe, carving };
  const cells =
    wholeNumber('maze.rows', maze.rows, 1, MAX_SIDE) * wholeNumber('maze.cols', maze.cols, 1, MAX_SIDE);
  expectType(
    'maze.walls',
    walls,
    `Uint8Array(${cells})`,
    walls instanceof Uint8Array && walls.length === cells,
  );
  checkSize(maze);
  const fault = topologyOf(maze).findFault(walls);
  if (fault !== NO_CELL)
    throw argumentError('bad-cell', { row: rowOf(maze, fault), col: colOf(maze, fault) });

  expectType('maze.goals', goals, 'number[]', Array.isArray(goals));
  validateEndpoint(maze, 'maze.start', maze.start);
  for (const goal of goals) validateEndpoint(maze, 'maze.goals', goal);

  if (costs !== undefined)
    expectType(
      'maze.costs',
      costs,
      `Uint16Array(${cells})`,
      costs instanceof Uint16Array && costs.length === cells,
    );
  if (name !== undefined) expectType('maze.name', name, 'string', typeof name === 'string');
  if (carving !== undefined)
    expectType('maze.carving', carving, 'Uint32Array', carving instanceof Uint32Array);
  if (recipe !== undefined) {
    expectObject('maze.recipe', recipe);
    oneOf('maze.recipe.generator', recipe.generator, GENERATOR_IDS);
    wholeNumber('maze.recipe.seed', recipe.seed, 0, MAX_SEED);
    share('maze.recipe.loops', recipe.loops);
  }
  return maze;
}

function validateEndpoint(maze: Maze, name: string, cell: number): void {
  wholeNumber(name, cell, 0, maze.walls.length - 1);
  if (isBlocked(maze.walls[cell])) {
    throw argumentError('blocked-endpoint', { row: rowOf(maze, cell), col: colOf(maze, cell) });
  }
}
