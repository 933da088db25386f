import type { Frontier } from '../steps/frontier.js';
import { NO_PATH, type Search, type Searching } from './search.js';

/** Take a cell, and add its unmarked neighbours. With a queue this is breadth-first search; with a stack, depth-first. */
export function* frontierSearch(
  { maze, start, rules, marks, taken, steps }: Search,
  frontier: Frontier,
): Searching {
  const { marking, stop } = rules;
  const isFound = stop === 'found' && maze.isGoal(start);
  frontier.add(start);
  if (marking === 'push' || isFound) marks.mark(start);
  if (isFound) return start;

  while (!frontier.isEmpty) {
    if (steps.full) yield;
    if (marking === 'pop' && marks.has(frontier.next)) {
      frontier.discard();
      continue;
    }
    const cell = frontier.take();
    taken.push(cell);
    if (marking === 'pop') marks.mark(cell, frontier.wayBack);
    if (stop === 'taken' && maze.isGoal(cell)) return cell;

    for (const way of maze.exits(cell, frontier.wayBack)) {
      const next = maze.follow(cell, way);
      if (marks.has(next)) continue;
      const wayBack = maze.back(cell, way);
      const isFound = stop === 'found' && maze.isGoal(next);
      frontier.add(next, wayBack);
      if (marking === 'push' || isFound) marks.mark(next, wayBack);
      if (isFound) return next;
    }
  }
  return NO_PATH;
}
