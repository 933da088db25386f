import { NO_WAY } from '../maze/grid.js';
import { PriorityQueue } from '../steps/priority-queue.js';
import { estimator } from './estimate.js';
import { NO_PATH, type Search, type Searching } from './search.js';

/** Take the cell with the lowest cost so far plus estimate. This is A*, or, if moves are free, greedy search. */
export function* bestFirst({ maze, start, rules, marks, steps }: Search, moveCost: number): Searching {
  const estimate = estimator(maze);
  const costs = new Float64Array(maze.walls.length);
  const queue = new PriorityQueue(steps, maze.walls.length, rules.ties);
  marks.mark(start);
  queue.add(start, NO_WAY, estimate(start));
  if (rules.stop === 'found' && maze.isGoal(start)) return start;

  while (!queue.isEmpty) {
    const cell = queue.take();
    if (maze.isGoal(cell)) return cell;

    for (const way of maze.exits(cell, marks.wayBack(cell))) {
      const next = maze.follow(cell, way);
      const wayBack = maze.back(cell, way);
      const cost = costs[cell] + moveCost;
      if (!marks.has(next)) marks.mark(next, wayBack);
      else if (cost < costs[next]) marks.redirect(next, wayBack);
      else continue;
      costs[next] = cost;
      queue.add(next, wayBack, cost + estimate(next));
      if (rules.stop === 'found' && maze.isGoal(next)) return next;
    }
    if (steps.full) yield;
  }
  return NO_PATH;
}
