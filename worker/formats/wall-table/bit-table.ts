/** A grid with a number a cell, decimal or hex, whose bits are its sides. Agreement picks the bit order. */
import { sameWalls, type Walled } from '../../maze/walls.js';
import type { Lead } from '../evidence.js';
import { BLANK_ID } from '../grid/symbols.js';
import type { Table } from '../grid/table.js';
import { faultRate, faultsOf } from '../lists/faults.js';
import { mend } from '../mend.js';
import { withSurroundings } from '../surroundings.js';
import type { ReadOptions } from '../types.js';
import { formatError, formatNote } from '../wording.js';
import { BIT_ORDERS, CUSTOMARY_ORDERS, wallsByNumber, type BitOrder } from './bit-orders.js';

/** Orders are compared on the first rows only, about this many cells of them. */
const SAMPLE_CELLS = 20_000;

const numberOf = (key: string) =>
  /^(?:\d|1[0-5])$/.test(key) ? Number(key) : /^(?:0X0?)?[\dA-F]$/.test(key) ? parseInt(key, 16) : NaN;

export function readBitTable(table: Table, { format }: ReadOptions): Lead[] {
  const { rows, cols, ids, counts, source, run } = table;
  const numbers = table.symbols.keys.map(numberOf);
  const present = numbers.filter((_, id) => counts[id] > 0);
  // A tile matrix has 0 to 3, and maybe a few letters as markers.
  const large = numbers.reduce((sum, number, id) => (number > 3 ? sum + counts[id] : sum), 0);
  const isSurelyTable =
    format !== undefined || (new Set(present.filter((n) => n > 3)).size >= 5 && large * 2 > ids.length);
  const stranger = numbers.findIndex((number, id) => Number.isNaN(number) && counts[id] > 0);
  if (stranger >= 0) {
    if (!isSurelyTable) return [];
    const square = ids.indexOf(stranger);
    if (stranger === BLANK_ID)
      throw formatError('row-length', { found: square % cols, expected: cols }, table.placeOf(square));
    throw formatError('bad-symbol', { symbol: table.symbols.spellings[stranger] }, table.placeOf(square));
  }
  if (large === 0 && !isSurelyTable) return [];
  if (table.fault) throw table.fault;

  const sampleRows = Math.min(rows, Math.ceil(SAMPLE_CELLS / cols) + 1);
  const ranked = BIT_ORDERS.map((order) => {
    const sample = decode(table, sampleRows, numbers, order);
    return { order, sample, rate: faultRate(sample) };
  }).sort((a, b) => a.rate - b.rate);
  const [{ order, sample, rate }] = ranked;
  const maze = decode(table, rows, numbers, order);
  const { gaps, disagreement } = faultsOf(maze);
  const isMaze =
    gaps + disagreement === 0 ||
    (large > 2 && disagreement <= 0.25 && gaps <= Math.max(2, isSurelyTable ? cols + rows : 0));
  // A closed edge is proof enough when a program clears only one side of every wall.
  const isClosed = large > 2 && gaps <= 2 && Math.min(rows, cols) >= 5 && present.length >= 5;
  if (!isMaze && !isClosed && format === undefined) return [];

  const rival = ranked.find((other) => other.rate === rate && !sameWalls(other.sample, sample));
  const isClose = rival !== undefined && (isCustomary(rival.order) || !isCustomary(order));
  return [order, ...(isClose ? [rival.order] : [])].map((chosen) => {
    const walled = chosen === order ? maze : decode(table, rows, numbers, chosen);
    const mended = mend(walled);
    const [up, right, down, left] = chosen.values;
    const bits = formatNote(chosen.passages ? 'passage-bits' : 'wall-bits', { up, right, down, left });
    const notes = [bits, ...table.notes, ...mended.notes];
    const found = withSurroundings(source, run, {
      format: 'wall-table',
      ...walled,
      gaps: mended.gaps,
      notes,
    });
    return { against: { faults: rate }, found };
  });
}

const isCustomary = (order: BitOrder) => CUSTOMARY_ORDERS.includes(order);

function decode({ cols, ids }: Table, rows: number, numbers: number[], order: BitOrder): Walled {
  const byNumber = wallsByNumber(order);
  const byId = Uint8Array.from(numbers, (number) => byNumber[number]);
  const walls = new Uint8Array(rows * cols);
  for (let cell = 0; cell < walls.length; cell++) walls[cell] = byId[ids[cell]];
  return { rows, cols, walls };
}
