import { CellList } from '../maze/cell-list.js';
import { NO_WAY } from '../maze/grid.js';
import { TRACE } from '../steps/step.js';
import type { Running } from '../steps/writer.js';
import type { Search } from './search.js';

/** A list that was short enough to keep for the next search. */
let spare: CellList | undefined;
const MOST_KEPT = 4096;

/** How every successful search ends: follow the ways back from the goal. Returns the path from the start. */
export function* traceBack({ maze, marks, steps }: Search, goal: number): Running<Uint32Array> {
  const backwards = spare ?? new CellList();
  spare = undefined;
  backwards.length = 0;
  for (let cell = goal; ; cell = maze.follow(cell, marks.wayBack(cell))) {
    backwards.push(cell);
    steps.record(TRACE, cell, marks.wayBack(cell));
    if (marks.wayBack(cell) === NO_WAY) break;
    if (steps.full) yield;
  }
  if (backwards.length <= MOST_KEPT) spare = backwards;
  return backwards.cells.slice(0, backwards.length).reverse();
}
