import type { Ground } from '../analysis/answer.js';
import { costOf, slackAt } from '../maze/costs.js';
import { bestIn } from './faults.js';
import { walkOf, type Route } from './printed.js';
import { weighsCosts, type ProgramSearch } from './protocol.js';

function withoutLoops(cells: number[]): number[] {
  const lastAt = new Map(cells.map((cell, at) => [cell, at]));
  const kept: number[] = [];
  for (let at = 0; at < cells.length; at = (lastAt.get(cells[at]) ?? at) + 1) kept.push(cells[at]);
  return kept;
}

/** A right path that keeps to the student's for as long as one can. */
export function nearestPath(maze: Ground, route: Route, search?: ProgramSearch): number[] {
  const legal = route.cells.length > 0 ? [...walkOf(maze, route).cells] : [];
  const via = (count: number) => [
    ...legal.slice(0, count),
    ...bestIn({ ...maze, start: legal.at(count) ?? maze.start }, search).path,
  ];
  const priceOf = (cells: number[]) =>
    weighsCosts(search) ? costOf(maze, Uint32Array.from(cells)) : search === 'bfs' ? cells.length : 0;
  const lowest = priceOf(via(0));
  if (via(0).length === 0) return [];
  let [low, high] = [0, Math.max(0, legal.length - 1)];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (priceOf(via(middle)) <= lowest + slackAt(lowest)) low = middle;
    else high = middle - 1;
  }
  return withoutLoops(via(low));
}
