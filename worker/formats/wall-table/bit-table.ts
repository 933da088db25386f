/** A grid with a number a cell, decimal or hex, whose bits are its sides. Agreement picks the bit order. */
import { wallBit, WAYS } from '../../maze/square.js';
import { sameWalls, type Walled } from '../../maze/walls.js';
import type { Lead } from '../evidence.js';
import { BLANK_ID } from '../grid/symbols.js';
import type { Table } from '../grid/table.js';
import { range } from '../text/runs.js';
import type { ReadOptions } from '../types.js';
import { formatError, formatNote } from '../wording.js';
import { wallFaultsOf, mendedLead, rowsToSample } from './faults.js';

/** The value of each way's bit, clockwise from up, and whether a set bit is a passage rather than a wall. */
type BitOrder = [values: number[], arePassages: boolean];

/** A-Maze-ing, The Castle, and passage bits. They win a tie. */
const CUSTOMARY: BitOrder[] = [
  [[1, 2, 4, 8], false],
  [[2, 4, 8, 1], false],
  [[1, 4, 2, 8], true],
];
const ALL_ORDERS = range(0, 255)
  .map((digits) => WAYS.map((way) => 1 << ((digits >> (2 * way)) & 3)))
  .filter((values) => new Set(values).size === 4)
  .flatMap((values) => [false, true].map((arePassages): BitOrder => [values, arePassages]));

const numberOf = (key: string) =>
  /^(?:\d|1[0-5])$/.test(key) ? Number(key) : /^(?:0X0?)?[\dA-F]$/.test(key) ? parseInt(key, 16) : NaN;

export function readBitTable(table: Table, { format }: ReadOptions): Lead[] {
  const { rows, cols, ids, counts, symbols } = table;
  const numbers = symbols.keys.map(numberOf);
  // A tile matrix has 0 to 3, and maybe a few letters as markers.
  const large = numbers.reduce((sum, number, id) => (number > 3 ? sum + counts[id] : sum), 0);
  const isSure =
    !!format || (new Set(numbers.filter((number) => number > 3)).size >= 5 && large * 2 > ids.length);
  const stranger = numbers.findIndex((number, id) => Number.isNaN(number) && counts[id] > 0);
  if (!isSure && (stranger >= 0 || large === 0)) return [];
  if (stranger === BLANK_ID) {
    const square = ids.indexOf(stranger);
    throw formatError('row-length', { found: square % cols, expected: cols }, table.placeOf(square));
  }
  if (table.fault && stranger < 0) throw table.fault;

  const decode = ([values, arePassages]: BitOrder, rows: number): Walled => {
    const isWall = (number: number, way: number) => ((number & values[way]) === 0) === arePassages;
    const byId = numbers.map((n) =>
      WAYS.reduce<number>((bits, way) => bits | (+isWall(n, way) * wallBit(way)), 0),
    );
    return { rows, cols, walls: new Uint8Array(rows * cols).map((_, cell) => byId[ids[cell]]) };
  };
  const [best, ...others] = [...CUSTOMARY, ...ALL_ORDERS]
    .map((order) => ({ order, sample: decode(order, rowsToSample(table)) }))
    .map((each) => ({ ...each, rate: wallFaultsOf(each.sample).rate }))
    .sort((a, b) => a.rate - b.rate);
  const { gaps, disagreement, isMaze } = wallFaultsOf(decode(best.order, rows));
  const isNearly = isMaze || (disagreement <= 0.25 && gaps <= (isSure ? cols + rows : 2));
  if (stranger >= 0) {
    const place = table.placeOf(ids.indexOf(stranger));
    const strangers = numbers.reduce((sum, number, id) => (Number.isNaN(number) ? sum + counts[id] : sum), 0);
    // Only a slip among walls that agree outweighs reading the numbers as costs.
    const isSlip = isNearly && strangers <= 1 + ids.length / 50;
    const found = formatError('bad-symbol', { symbol: symbols.spellings[stranger] }, place);
    return [{ against: { lessCommon: isSlip ? 0 : 2 }, found }];
  }
  if (!format && (large > 2 ? !isNearly : gaps + disagreement > 0)) return [];

  const rival = others.find(({ rate, sample }) => rate === best.rate && !sameWalls(sample, best.sample));
  const isTie = rival && CUSTOMARY.includes(rival.order) === CUSTOMARY.includes(best.order);
  return (isTie ? [best, rival] : [best]).map(({ order }) => {
    const [[up, right, down, left], arePassages] = order;
    const note = formatNote(arePassages ? 'passage-bits' : 'wall-bits', { up, right, down, left });
    return mendedLead(table.source, table.run, decode(order, rows), { notes: [note, ...table.notes] });
  });
}
