/** What it means that a list of visits has a cell more than once. */
import type { SearchGraph } from './space.js';

/** `harmless` repeats may be entries that are then discarded, or steps back. `start` repeats only the start. */
export type Repeats = 'none' | 'harmless' | 'start' | 'expanded';

export function firstRepeat(cells: ArrayLike<number>): number {
  const seen = new Set<number>();
  return Array.from(cells).findIndex((cell) => seen.size === seen.add(cell).size);
}

/**
 * A sound search may print a cell once for each neighbour. Only a cell that is expanded again can make it print one
 * more often than that.
 * @param isStuck The program never ended, so even a cell that is printed twice in a row counts twice.
 */
export function repeatsIn(graph: SearchGraph, visits: readonly number[], isStuck = false): Repeats {
  const counts = new Map<number, number>();
  for (const [at, cell] of visits.entries())
    if (graph.isFloor(cell) && (isStuck || cell !== visits[at - 1]))
      counts.set(cell, (counts.get(cell) ?? 0) + 1);
  const repeated = [...counts].filter(([, count]) => count > 1);
  const neighbours = graph.neighboursIn();
  if (repeated.some(([cell, count]) => count > neighbours(cell).length + 1)) return 'expanded';
  // A program may print the start or the goal once more, outside its loop.
  const isEcho = (cell: number, at: number) =>
    cell === visits[at - 1] && cell !== graph.start && !graph.goals.has(cell);
  if (repeated.length === 0)
    return visits.some((cell, at) => graph.isFloor(cell) && isEcho(cell, at)) ? 'harmless' : 'none';
  return repeated.every(([cell]) => cell === graph.start) ? 'start' : 'harmless';
}
