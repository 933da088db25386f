/** Tables with a line a cell, its coordinates and then its four sides: mms `.num` and pyamaze CSV. */
import { ALL_WALLS, cellAt } from '../../maze/grid.js';
import { wallBit } from '../../maze/square.js';
import { leadOn, type Lead } from '../evidence.js';
import { faultRate } from '../lists/faults.js';
import { NumberLines } from '../lists/numbers.js';
import { mend } from '../mend.js';
import { checkSide } from '../size.js';
import { placed } from '../surroundings.js';
import type { Source } from '../text/source.js';
import { formatError } from '../wording.js';
import { micromouseEndpoints } from './micromouse.js';

const COMPASS = 'NESW';
const PYAMAZE_HEADER = /^"?\s*cell\W+([NESW])\W+([NESW])\W+([NESW])\W+([NESW])\W*$/i;
const UNLISTED = 255;

export function readCellLines(lines: Source): Lead[] {
  const numbers = new NumberLines(lines, 6);
  const first = numbers.find(0);
  if (first >= lines.count || !isCellLine(numbers, first)) return [];
  const headerLine = lines.skipBlank(first - 1, -1);
  const sides = PYAMAZE_HEADER.exec(lines.at(headerLine).trim().slice(0, 80).toUpperCase())?.slice(1);
  const { count, last, broken, least, most } = survey(numbers, first);
  // No matrix of tiles has such numbers in both of its first two columns.
  const isSurelyTable = sides !== undefined || (Math.max(...most) > 3 && Math.min(...most) > 1);
  const fail = (error: Error): Lead[] => {
    const follow = () => {
      throw error;
    };
    return isSurelyTable ? [leadOn(lines, first, broken === undefined ? last : lines.count - 1, follow)] : [];
  };
  if (broken !== undefined) {
    return fail(
      formatError(
        'expected-line',
        { example: sides ? '"(1, 1)",1,0,0,0' : '0 0 0 1 1 1' },
        lines.place(broken),
      ),
    );
  }
  const base = sides ? 1 : 0;
  const [rows, cols] = (sides ? most : most.toReversed()).map((value) => value + 1 - base);
  if (least < base)
    return fail(formatError('expected-line', { example: '"(1, 1)",1,0,0,0' }, lines.place(first)));
  if (count < rows * cols) return fail(formatError('cut-short', {}, lines.place(last)));
  if (count > rows * cols && !isSurelyTable) return [];
  for (const side of [rows, cols]) checkSide(side, () => lines.place(last));

  const maze = { rows, cols, walls: new Uint8Array(rows * cols).fill(UNLISTED) };
  const bits = Array.from(sides ?? COMPASS, (side) => wallBit(COMPASS.indexOf(side)));
  const { values } = numbers;
  for (let index = first; index <= last; index++) {
    if (numbers.read(index) !== 6) continue;
    const cell = sides
      ? cellAt(maze, values[0] - 1, values[1] - 1)
      : cellAt(maze, rows - 1 - values[1], values[0]);
    if (maze.walls[cell] !== UNLISTED) return fail(formatError('cell-repeated', {}, lines.place(index)));
    const set = (values[2] * bits[0]) | (values[3] * bits[1]) | (values[4] * bits[2]) | (values[5] * bits[3]);
    maze.walls[cell] = sides ? set ^ ALL_WALLS : set;
  }
  if (!isSurelyTable && faultRate(maze) > 1 / 8) return [];
  const { gaps, notes } = mend(maze);
  const custom = sides ? undefined : micromouseEndpoints(maze);
  const found = placed(
    lines,
    { first: sides ? headerLine : first, last },
    { format: 'wall-table', ...maze, gaps, notes, custom },
  );
  return [leadOn(lines, sides ? headerLine : first, last, () => [{ found }])];
}

function isCellLine(numbers: NumberLines, index: number): boolean {
  const { values } = numbers;
  return (
    numbers.read(index) === 6 &&
    ((values[2] | values[3] | values[4] | values[5]) & ~1) === 0 &&
    (values[0] | values[1]) >= 0
  );
}

/** The range of the coordinates, up to the first line of other numbers. */
function survey(numbers: NumberLines, first: number) {
  const { lines, values } = numbers;
  const found = {
    count: 0,
    last: first,
    broken: undefined as number | undefined,
    least: Infinity,
    most: [0, 0],
  };
  for (let index = first; index < lines.count && found.broken === undefined; index++) {
    if (isCellLine(numbers, index)) {
      found.count++;
      found.last = index;
      found.least = Math.min(found.least, values[0], values[1]);
      for (let axis = 0; axis < 2; axis++) found.most[axis] = Math.max(found.most[axis], values[axis]);
    } else if (numbers.read(index) > 0) found.broken = index;
  }
  return found;
}
