import { ALL_WALLS } from '../maze/grid.js';
import type { Passages } from '../solvers/passages.js';

/** A list of ways in one number, three bits a way. A loop takes `ways & 3` and shifts, until nothing is left. */
const packed = (ways: readonly number[]): number => ways.reduceRight((rest, way) => (rest << 3) | 4 | way, 0);

const tables = new WeakMap<object, Uint16Array>();

/** The open ways in the search's order, packed, for each pattern of walls. */
export function packedExits({ lists }: Passages): Uint16Array {
  let table = tables.get(lists);
  if (!table)
    tables.set(lists, (table = Uint16Array.from(lists, (_, walls) => packed(lists[ALL_WALLS ^ walls]))));
  return table;
}
