import { NO_WAYS } from '../maze/grid.js';
import { CARVED, Stack } from '../steps/frontier.js';
import type { Build, Building } from './build.js';

/** The depth-first backtracker: carve on into a random new cell, and where there is none, go back. */
export function* backtracker({ maze, random, steps }: Build): Building {
  const stack = new Stack(steps, CARVED);
  const start = maze.randomCell(random);
  maze.add(start);
  stack.add(start);

  while (!stack.isEmpty) {
    const cell = stack.next;
    const ways = maze.waysToNewCells(cell);
    if (ways === NO_WAYS) {
      stack.backtrack();
    } else {
      const way = random.wayAmong(ways);
      stack.add(maze.carve(cell, way), maze.back(cell, way));
    }
    if (steps.full) yield;
  }
}
