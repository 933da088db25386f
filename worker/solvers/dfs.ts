import { NO_WAY } from '../maze/grid.js';
import { Stack } from '../steps/frontier.js';
import { NO_PATH, type Search, type Searching } from './search.js';

/** Depth-first search, one neighbour at a time. The stack always holds the way from the start to the cell on top. */
export function* dfs(search: Search): Searching {
  const { maze, start, rules, marks, steps } = search;
  const stack = new Stack(steps);
  marks.mark(start);
  stack.add(start);

  while (!stack.isEmpty) {
    const cell = stack.next;
    if (maze.isGoal(cell) && rules.stop !== 'never') return cell;

    const way = wayToUnmarked(search, cell);
    if (way === NO_WAY) {
      stack.backtrack();
    } else {
      const next = maze.follow(cell, way);
      marks.mark(next, maze.back(cell, way));
      stack.add(next, maze.back(cell, way));
    }
    if (steps.full) yield;
  }
  return NO_PATH;
}

function wayToUnmarked({ maze, marks }: Search, cell: number): number {
  for (const way of maze.exits(cell, marks.wayBack(cell))) if (!marks.has(maze.follow(cell, way))) return way;
  return NO_WAY;
}
