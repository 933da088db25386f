import type { Frontier } from '../steps/frontier.js';
import { NO_PATH, type Search, type Searching } from './search.js';

/** Take a cell, and add its unmarked neighbours. With a queue this is breadth-first search; with a stack, depth-first. */
export function* frontierSearch({ maze, start, rules, marks, steps }: Search, frontier: Frontier): Searching {
  const { marking, stop } = rules;
  const endsAt = (cell: number) => stop === 'found' && maze.isGoal(cell);
  frontier.add(start);
  if (marking === 'push' || endsAt(start)) marks.mark(start);
  if (endsAt(start)) return start;

  while (!frontier.isEmpty) {
    if (steps.full) yield;
    if (marking === 'pop' && marks.has(frontier.next)) {
      frontier.discard();
      continue;
    }
    const cell = frontier.take();
    if (marking === 'pop') marks.mark(cell, frontier.wayBack);
    if (stop === 'taken' && maze.isGoal(cell)) return cell;

    for (const way of maze.exits(cell, frontier.wayBack)) {
      const next = maze.follow(cell, way);
      if (marks.has(next)) continue;
      frontier.add(next, maze.back(cell, way));
      if (marking === 'push' || endsAt(next)) marks.mark(next, maze.back(cell, way));
      if (endsAt(next)) return next;
    }
  }
  return NO_PATH;
}
