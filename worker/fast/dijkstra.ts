/**
 * Without diagonals every way into a cell costs the same, so the first way found is the cheapest and no costs need
 * keeping. Keys are whole numbers, and a ring of stacks, one a key, does the work of the heap.
 */
import { CellList } from '../maze/cell-list.js';
import { ALL_WALLS, NO_WAY } from '../maze/grid.js';
import { offsetsFor, opposite } from '../maze/square.js';
import { bestFirst } from '../solvers/best-first.js';
import { markByte } from '../solvers/marks.js';
import { NO_PATH, type Search, type Searching } from '../solvers/search.js';
import { ADD, packStep, REMOVE, START } from '../steps/step.js';
import { packedExits } from './exits.js';

/** With more, too many would be empty. */
const MOST_STACKS = 128;

/** The least power of two that is above every cost. */
function stacksFor(costs: Uint16Array | undefined): number {
  let bits = 1;
  if (costs) for (let cell = 0; cell < costs.length; cell++) bits |= costs[cell];
  return 1 << (32 - Math.clz32(bits));
}

export function* fastDijkstra(search: Search): Searching {
  const { maze, start, marks, taken, steps } = search;
  const length = stacksFor(maze.costs);
  if (length > MOST_STACKS) return yield* bestFirst(search);
  const stacks = Array.from({ length }, () => new CellList());

  marks.order.reserve(maze.walls.length);
  taken.reserve(maze.walls.length);
  // As in BFS, each mark shares a byte with its cell's walls.
  marks.bytes.set(maze.walls);
  marks.mark(start);
  marks.bytes[start] |= maze.walls[start];
  stacks[0].push(start);
  steps.record(START, start);
  steps.label(0);

  for (let key = 0; ; yield) {
    key = takeSome(search, stacks, key);
    if (maze.isGoal(taken.top)) return taken.top;
    if (taken.length === marks.order.length) return NO_PATH;
  }
}

/** Takes cells until the search ends or the batch is full. Returns the key that it has come to. */
function takeSome({ maze, marks, taken, steps }: Search, stacks: CellList[], key: number): number {
  const { costs } = maze;
  const { bytes, order } = marks;
  const { words, values, room } = steps;
  const exits = packedExits(maze);
  const offsets = offsetsFor(maze.cols);
  const ring = stacks.length - 1;
  const markedCells = order.cells;
  const takenCells = taken.cells;
  let markedCount = order.length;
  let takenCount = taken.length;
  let { count } = steps;
  let stack = stacks[key & ring];

  // The first cell is taken even if the start's step has filled the batch.
  do {
    while (stack.length === 0) stack = stacks[++key & ring];
    const cell = stack.pop() | 0;
    takenCells[takenCount++] = cell;
    words[count++] = packStep(REMOVE, cell, NO_WAY);
    if (maze.isGoal(cell)) break;

    for (let ways = exits[bytes[cell]]; ways !== 0; ways >>= 3) {
      const next = (cell + offsets[ways & 3]) | 0;
      const walls = bytes[next];
      if (walls > ALL_WALLS) continue;
      const wayBack = opposite(ways & 3);
      const cost = key + (costs ? costs[next] : 1);
      bytes[next] = markByte(wayBack) | walls;
      markedCells[markedCount++] = next;
      stacks[cost & ring].push(next);
      if (values) values[count] = cost;
      words[count++] = packStep(ADD, next, wayBack);
    }
  } while (takenCount < markedCount && count < room);
  steps.count = count;
  order.length = markedCount;
  taken.length = takenCount;
  return key;
}
