import { ALL_WALLS, NO_WAY } from '../maze/grid.js';
import { offsetsFor, opposite } from '../maze/square.js';
import { NO_PATH, type Search, type Searching } from '../solvers/search.js';
import { ADD, packStep, REMOVE, START } from '../steps/step.js';
import { packedExits } from './exits.js';

/** The visit order doubles as the queue, since each cell joins both at once. */
export function* fastBfs(search: Search): Searching {
  const { maze, start, marks, steps } = search;
  const [goal] = maze.goals;
  marks.order.reserve(maze.walls.length);
  marks.mark(start);
  steps.record(START, start);

  for (let front = 0; !marks.has(goal); yield) {
    if (front === marks.order.length) return NO_PATH;
    front = searchOneBatch(search, front, goal);
  }
  return goal;
}

/** Returns the queue's new front. */
function searchOneBatch({ maze, marks, steps }: Search, front: number, goal: number): number {
  const { walls } = maze;
  const { bytes, order } = marks;
  const { words, batchSteps } = steps;
  const exits = packedExits(maze);
  const offsets = offsetsFor(maze.cols);
  const queue = order.cells;
  let { count } = steps;
  let back = order.length;

  search: while (front < back && count < batchSteps) {
    const cell = queue[front++] | 0;
    words[count++] = packStep(REMOVE, cell, NO_WAY);
    for (let ways = exits[(walls[cell] | (1 << (bytes[cell] - 1))) & ALL_WALLS]; ways !== 0; ways >>= 3) {
      const next = cell + offsets[ways & 3];
      if (bytes[next] !== 0) continue;
      const wayBack = opposite(ways & 3);
      bytes[next] = wayBack + 1;
      queue[back++] = next;
      words[count++] = packStep(ADD, next, wayBack);
      if (next === goal) break search;
    }
  }
  steps.count = count;
  order.length = back;
  return front;
}
