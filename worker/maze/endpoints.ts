import { cellAt, isBlocked, rowOf } from './grid.js';
import type { Maze } from './maze.js';
import { ENDPOINTS_STREAM, Random } from './random.js';
import type { Walled } from './walls.js';

export type Endpoints = Pick<Maze, 'start' | 'goals'>;

/** A random cell of the first row and one of the last. In a tile grid, rows of nothing but blocks do not count. */
export function drawEndpoints(maze: Walled, seed: number): Endpoints {
  const random = new Random(seed, ENDPOINTS_STREAM);
  const isOpen = (bits: number) => !isBlocked(bits);
  const pickInRowOf = (member: number) => {
    const first = cellAt(maze, rowOf(maze, member), 0);
    const row = Array.from({ length: maze.cols }, (_, col) => first + col);
    const open = row.filter((cell) => isOpen(maze.walls[cell]));
    return open[random.below(open.length)];
  };
  const start = pickInRowOf(maze.walls.findIndex(isOpen));
  return { start, goals: [pickInRowOf(maze.walls.findLastIndex(isOpen))] };
}
