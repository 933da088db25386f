import { countWays, firstWay, isBlocked, NO_WAYS } from '../maze/grid.js';
import { Queue } from '../steps/frontier.js';
import { FILL } from '../steps/step.js';
import { frontierSearch } from './bfs.js';
import type { Search, Searching } from './search.js';

/** Fills every dead end. Of a perfect maze only the path is left; loops survive, so a search finishes the job. */
export function* deadEndFill(search: Search): Searching {
  const { maze, start, marks, steps } = search;
  const { topology } = maze;
  const unfilled = maze.walls.slice();

  for (let scanned = 0; scanned < unfilled.length; scanned++) {
    for (let cell = scanned; !marks.has(cell) && !isBlocked(unfilled[cell]);) {
      const exits = topology.exits(unfilled, cell);
      if (countWays(exits) > 1 || cell === start || maze.isGoal(cell)) break;
      marks.mark(cell);
      steps.record(FILL, cell);
      if (exits !== NO_WAYS) {
        topology.flipWall(unfilled, cell, firstWay(exits));
        cell = topology.follow(cell, firstWay(exits));
      }
      if (steps.full) yield;
    }
  }

  // The filled cells are marked, so the search keeps out of them. Only they count as visited.
  const filled = marks.order.length;
  const goal = yield* frontierSearch(search, new Queue(steps));
  marks.order.length = filled;
  return goal;
}
