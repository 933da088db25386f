/** Tuned copies of the three algorithms that large mazes meet most. Each makes the very steps of its readable original. */
import { isSquare, type Grid } from '../maze/grid.js';
import type { GeneratorId } from '../maze/ids.js';
import type { Maze } from '../maze/maze.js';
import type { SettledRules } from '../solvers/rules.js';
import { fastAstar } from './astar.js';
import { fastBacktracker } from './backtracker.js';
import { fastBfs } from './bfs.js';

export const generatorTwin = (grid: Grid, generator: GeneratorId) =>
  isSquare(grid) && generator === 'backtracker' ? fastBacktracker : undefined;

export function solverTwin(
  maze: Maze,
  { algorithm, marking, stop, ties, heuristic, weight, diagonals }: SettledRules,
) {
  if (!isSquare(maze) || diagonals !== 'none') return undefined;
  if (algorithm === 'bfs' && marking === 'push' && stop === 'found') return fastBfs;
  const isPlain = ties === 'newest' && heuristic === 'manhattan' && weight === 1 && !maze.costs;
  return algorithm === 'astar' && isPlain && maze.goals.length === 1 ? fastAstar : undefined;
}
