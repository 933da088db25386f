import { argumentError } from '../maze/arguments.js';
import { NO_WAY } from '../maze/grid.js';
import { Stack } from '../steps/frontier.js';
import { RESTART } from '../steps/step.js';
import { NO_PATH, type Search, type Searching } from './search.js';

/** Each round may cover the whole maze, so the rounds times the cells are held to this. */
const MOST_WORK = 250_000_000;

export function checkDepth(rounds: number, cells: number): void {
  const count = Math.floor(MOST_WORK / cells);
  if (rounds > count) throw argumentError('too-many-rounds', { count });
}

/**
 * Depth-first search to a limit that grows by one each round. It enters a cell only by the fewest moves, which
 * earlier rounds have shown. Without that, an open room would take exponential time.
 */
export function* iddfs({ maze, start, marks, taken, steps }: Search): Searching {
  const depths = new Int32Array(maze.walls.length);
  const lastRound = new Int32Array(maze.walls.length).fill(-1);
  const stack = new Stack(steps);
  marks.mark(start);

  /** The first way to a cell that is new, or that lies at this depth and has not been entered in this round. */
  function freshWay(cell: number, depth: number, round: number): number {
    for (const way of maze.exits(cell, NO_WAY)) {
      const next = maze.follow(cell, way);
      if (!marks.has(next) || (depths[next] === depth && lastRound[next] < round)) return way;
    }
    return NO_WAY;
  }

  for (let limit = 0; ; limit++) {
    const known = marks.order.length;
    if (limit > 0) steps.record(RESTART, start);
    if (limit > 0) steps.label(limit);
    stack.add(start);

    while (!stack.isEmpty) {
      const cell = stack.next;
      if (maze.isGoal(cell)) return cell;
      const depth = depths[cell] + 1;
      if (depth === limit && lastRound[cell] < limit) taken.push(cell);
      lastRound[cell] = limit;

      const way = depth > limit ? NO_WAY : freshWay(cell, depth, limit);
      if (way === NO_WAY) {
        stack.backtrack();
      } else {
        const next = maze.follow(cell, way);
        const wayBack = maze.back(cell, way);
        if (!marks.has(next)) marks.mark(next, wayBack);
        depths[next] = depth;
        stack.add(next, wayBack);
      }
      if (steps.full) yield;
    }
    if (limit > 0 && marks.order.length === known) return NO_PATH;
  }
}
