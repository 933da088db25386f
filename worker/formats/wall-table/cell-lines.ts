/** Tables with a line a cell, its coordinates and then its four sides: mms `.num` and pyamaze CSV. */
import { ALL_WALLS, cellAt } from '../../maze/grid.js';
import { wallBit } from '../../maze/square.js';
import { micromouseEndpoints } from '../endpoints.js';
import { leadOn, type Lead } from '../evidence.js';
import { NumberLines } from '../lists/numbers.js';
import type { Source } from '../text/source.js';
import { formatError } from '../wording.js';
import { wallFaultsOf, mendedLead } from './faults.js';

const COMPASS = 'NESW';
const PYAMAZE_HEADER = /^"?\s*cell\W+([NESW])\W+([NESW])\W+([NESW])\W+([NESW])\W*$/i;
const UNLISTED = 255;

export function readCellLines(source: Source): Lead[] {
  const numbers = new NumberLines(source, 6);
  const { values } = numbers;
  const top = numbers.find(0);
  const header = source.skipBlank(top - 1, -1);
  const pyamaze = PYAMAZE_HEADER.exec(source.at(header).trim().slice(0, 80).toUpperCase())?.slice(1);
  const [base, first, example] = pyamaze ? [1, header, '"(1, 1)",1,0,0,0'] : [0, top, '0 0 0 1 1 1'];
  const most = [0, 0];
  const { count, last, broken } = numbers.scan(top, (found) => {
    if (found !== 6 || values.some((value, at) => (at < 2 ? value < base : value >>> 1 > 0))) return false;
    for (const axis of [0, 1]) most[axis] = Math.max(most[axis], values[axis]);
    return true;
  });
  const [rows, cols] = pyamaze ? most : [most[1] + 1, most[0] + 1];
  // No matrix of tiles has such numbers in both of its first two columns.
  const isSure = pyamaze !== undefined || (Math.max(...most) > 3 && Math.min(...most) > 1);
  if (!isSure && (broken !== undefined || count !== rows * cols)) return [];

  return leadOn(source, { first, last: broken === undefined ? last : source.count - 1 }, () => {
    if (broken !== undefined) throw formatError('expected-line', { example }, source.place(broken));
    if (count < rows * cols) throw formatError('cut-short', {}, source.place(last));
    for (const side of [rows, cols]) source.checkSide(side, last);
    const maze = { rows, cols, walls: new Uint8Array(rows * cols).fill(UNLISTED) };
    const bits = Array.from(pyamaze ?? COMPASS, (side) => wallBit(COMPASS.indexOf(side)));
    for (let index = top; index <= last; index = numbers.find(index + 1)) {
      numbers.read(index);
      const [a, b] = values;
      const cell = pyamaze ? cellAt(maze, a - 1, b - 1) : cellAt(maze, rows - 1 - b, a);
      if (maze.walls[cell] !== UNLISTED)
        return isSure ? [{ found: formatError('cell-repeated', {}, source.place(index)) }] : [];
      const set = bits.reduce((sides, bit, at) => sides | (bit * values[2 + at]), 0);
      maze.walls[cell] = pyamaze ? set ^ ALL_WALLS : set;
    }
    if (!isSure && !wallFaultsOf(maze).isMaze) return [];
    const custom = pyamaze ? undefined : micromouseEndpoints(maze);
    return [mendedLead(source, { first, last }, maze, { custom })];
  });
}
