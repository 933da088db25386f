import { NO_WAY } from '../maze/grid.js';
import { Stack } from '../steps/frontier.js';
import { NO_PATH, type Search, type Searching } from './search.js';

/** Depth-first search, one neighbour at a time. The stack always holds the way from the start to the cell on top. */
export function* dfs({ maze, start, rules, marks, steps }: Search): Searching {
  const stack = new Stack(steps);
  marks.mark(start);
  stack.add(start);

  while (!stack.isEmpty) {
    const cell = stack.next;
    if (maze.isGoal(cell) && rules.stop !== 'never') return cell;

    const way = maze.wayToUnmarked(cell, marks);
    if (way === NO_WAY) {
      stack.backtrack();
    } else {
      const next = maze.follow(cell, way);
      const wayBack = maze.back(cell, way);
      marks.mark(next, wayBack);
      stack.add(next, wayBack);
    }
    if (steps.full) yield;
  }
  return NO_PATH;
}
