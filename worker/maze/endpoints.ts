import { cellAt, isBlocked, rowOf, type Grid } from './grid.js';
import type { Maze } from './maze.js';
import { ENDPOINTS_STREAM, Random } from './random.js';
import type { Walled } from './walls.js';

export type Endpoints = Pick<Maze, 'start' | 'goals'>;

/** A random cell of the first row and one of the last. In a tile grid, rows of nothing but blocks do not count. A round maze leads to its centre. */
export function drawEndpoints(maze: Walled & Partial<Grid>, seed: number): Endpoints {
  const random = new Random(seed, ENDPOINTS_STREAM);
  const isOpen = (bits: number) => !isBlocked(bits);
  const pickInRowOf = (member: number, isFirst = false) => {
    const first = cellAt(maze, rowOf(maze, member), 0);
    const row = Array.from({ length: maze.cols }, (_, col) => first + col);
    const open = row.filter((cell) => isOpen(maze.walls[cell]));
    // A triangle that only points at the edge has no door.
    const doors =
      maze.grid === 'triangle'
        ? open.filter((cell) => (rowOf(maze, cell) + cell - first) % 2 === (isFirst ? 1 : 0))
        : [];
    const choices = doors.length > 0 ? doors : open;
    return choices[random.below(choices.length)];
  };
  if (maze.grid === 'polar')
    return {
      start: pickInRowOf(maze.walls.findLastIndex(isOpen)),
      goals: [isOpen(maze.walls[0]) ? 0 : maze.walls.findIndex(isOpen)],
    };
  const start = pickInRowOf(maze.walls.findIndex(isOpen), true);
  return { start, goals: [pickInRowOf(maze.walls.findLastIndex(isOpen))] };
}
