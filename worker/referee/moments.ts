/** A search as a student follows it by hand: how things stand each time that it writes a cell down. */
import { NO_CELL } from '../maze/grid.js';
import { GuidedSearch, Listing } from './guided-search.js';
import type { SearchGraph } from './space.js';
import type { Variant } from './variants.js';

export interface Moment {
  cell: number;
  /** The cell that it was reached from, or NO_CELL. */
  from: number;
  /** The stack from its bottom, or the queue from its front. */
  structure: number[];
  /** How many entries have left since the moment before. */
  left: number;
}

export function momentsIn(graph: SearchGraph, variant: Variant): Moment[] {
  const search = new GuidedSearch(graph, variant, new Listing(graph, []));
  const moments: Moment[] = [];
  let left = 0;
  for (const event of search.events()) {
    if (event === variant.stop) break;
    if (event === 'take' || event === 'discard' || event === 'backtrack') left++;
    if (event !== search.printsOn) continue;
    const { cell, from } = search.entry;
    const waiting = search.frontier.entries.map((entry) => entry.cell);
    moments.push({
      cell,
      from: from?.cell ?? NO_CELL,
      structure: event === 'add' ? [...waiting, cell] : waiting,
      left,
    });
    left = 0;
  }
  return moments;
}
