import { ALL_WALLS, NO_CELL, NO_WAY } from '../maze/grid.js';
import { offsetsFor, opposite } from '../maze/square.js';
import { markByte } from '../solvers/marks.js';
import { NO_PATH, type Search, type Searching } from '../solvers/search.js';
import { ADD, packStep, REMOVE, START } from '../steps/step.js';
import { packedExits } from './exits.js';

/** The visit order doubles as the queue, and each mark shares a byte with its cell's walls, which halves the cache misses. */
export function* fastBfs(search: Search): Searching {
  const { maze, start, marks, taken, steps } = search;

  marks.order.reserve(maze.walls.length);
  taken.cells = marks.order.cells;
  // A block's flag reads as a mark, which is harmless: no search gets into a block.
  marks.bytes.set(maze.walls);
  marks.mark(start);
  marks.bytes[start] |= maze.walls[start];
  steps.record(START, start);

  for (let front = 0; !maze.isGoal(marks.order.top); yield) {
    if (front === marks.order.length) return NO_PATH;
    taken.length = front = searchOneBatch(search, front);
  }
  return marks.order.top;
}

/** Returns the queue's new front. */
function searchOneBatch({ maze, marks, steps }: Search, front: number): number {
  const { bytes, order } = marks;
  const { words, room } = steps;
  const exits = packedExits(maze);
  const offsets = offsetsFor(maze.cols);
  const queue = order.cells;
  const goal = maze.goals.at(0) ?? NO_CELL;
  const hasSeveralGoals = maze.goals.length > 1;
  let { count } = steps;
  let back = order.length;

  search: while (front < back && count < room) {
    const cell = queue[front++] | 0;
    words[count++] = packStep(REMOVE, cell, NO_WAY);
    for (let ways = exits[bytes[cell]]; ways !== 0; ways >>= 3) {
      const next = (cell + offsets[ways & 3]) | 0;
      const walls = bytes[next];
      if (walls > ALL_WALLS) continue;
      const wayBack = opposite(ways & 3);
      bytes[next] = markByte(wayBack) | walls;
      queue[back++] = next;
      words[count++] = packStep(ADD, next, wayBack);
      if (next === goal || (hasSeveralGoals && maze.isGoal(next))) break search;
    }
  }
  steps.count = count;
  order.length = back;
  return front;
}
