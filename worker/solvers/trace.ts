import { CellList } from '../maze/cell-list.js';
import { NO_WAY } from '../maze/grid.js';
import { TRACE } from '../steps/step.js';
import type { Running } from '../steps/writer.js';
import type { Search } from './search.js';

/** How every successful search ends: follow the ways back from the goal. Returns the path from the start. */
export function* traceBack({ maze, marks, steps }: Search, goal: number): Running<Uint32Array> {
  const backwards = new CellList();
  for (let cell = goal; ; cell = maze.follow(cell, marks.wayBack(cell))) {
    backwards.push(cell);
    steps.record(TRACE, cell, marks.wayBack(cell));
    if (marks.wayBack(cell) === NO_WAY) return backwards.cells.slice(0, backwards.length).reverse();
    if (steps.full) yield;
  }
}
