import { ALL_WALLS } from '../maze/grid.js';
import type { Passages } from '../solvers/passages.js';

/** A list of ways in one number, three bits a way. A loop takes `ways & 3` and shifts, until nothing is left. */
const packed = (ways: readonly number[]): number => ways.reduceRight((rest, way) => (rest << 3) | 4 | way, 0);

const tables = new WeakMap<object, Uint16Array>();

/** For a byte with a cell's mark above its walls: the open ways but the way back, in the search's order, packed. */
export function packedExits({ lists }: Passages): Uint16Array {
  const exitsOf = (byte: number) => packed(lists[~(byte | (1 << ((byte >> 4) - 1))) & ALL_WALLS]);
  let table = tables.get(lists);
  if (!table) tables.set(lists, (table = Uint16Array.from({ length: 256 }, (_, byte) => exitsOf(byte))));
  return table;
}

const moveTables = new WeakMap<object, Int32Array>();

/** For a set of up to eight ways: the same in the search's order, four bits a way. A loop takes `ways & 7`. */
export function packedMoves({ lists }: Passages): Int32Array {
  let table = moveTables.get(lists);
  if (!table) {
    table = Int32Array.from(lists, (ways) => ways.reduceRight((rest, way) => (rest << 4) | 8 | way, 0));
    moveTables.set(lists, table);
  }
  return table;
}
