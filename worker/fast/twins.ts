/** Tuned copies of the algorithms that large mazes meet most. Each makes the very steps of its readable original. */
import { isSquare, type Grid } from '../maze/grid.js';
import type { GeneratorId } from '../maze/ids.js';
import type { Maze } from '../maze/maze.js';
import { overestimates, type SettledRules } from '../solvers/rules.js';
import { fastAstar } from './astar.js';
import { fastBacktracker } from './backtracker.js';
import { fastBestFirst } from './best-first.js';
import { fastBfs } from './bfs.js';
import { fastDijkstra } from './dijkstra.js';
import { fastJps, LONGEST_SIDE } from './jps.js';

export const generatorTwin = (grid: Grid, generator: GeneratorId) =>
  isSquare(grid) && generator === 'backtracker' ? fastBacktracker : undefined;

export function solverTwin(maze: Maze, rules: SettledRules) {
  const { algorithm, marking, stop, ties, heuristic, weight, diagonals } = rules;
  const isStraight = diagonals === 'none';
  if (!isSquare(maze)) return undefined;
  if (algorithm === 'bfs') return isStraight && marking === 'push' && stop === 'found' ? fastBfs : undefined;
  if (algorithm === 'jps') return Math.max(maze.rows, maze.cols) <= LONGEST_SIDE ? fastJps : undefined;
  if (ties !== 'newest') return undefined;
  if (algorithm === 'dijkstra') return isStraight ? fastDijkstra : fastBestFirst;
  if (algorithm !== 'astar' || overestimates(rules)) return undefined;
  const isPlain = isStraight && heuristic === 'manhattan' && weight === 1 && !maze.costs;
  return isPlain && maze.goals.length === 1 ? fastAstar : fastBestFirst;
}
