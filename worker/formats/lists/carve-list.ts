/** The course project's drawing file: `cols rows`, then the ends of each wall that fell, in pixels. */
import { CellList } from '../../maze/cell-list.js';
import { cellAt, type Size } from '../../maze/grid.js';
import { DOWN, hasWall, knockDown, RIGHT, wallId } from '../../maze/square.js';
import { closedWalls } from '../../maze/walls.js';
import { leadOn, type Lead } from '../evidence.js';
import { WallTally } from '../notes.js';
import { placed } from '../surroundings.js';
import { givesSize } from '../text/margins.js';
import type { Source } from '../text/source.js';
import type { Draft, ReadOptions } from '../types.js';
import { formatError, formatNote } from '../wording.js';
import { cellsPartedBy, countBacktracked } from './backtracker.js';
import { NOT_NUMBERS, NumberLines } from './numbers.js';

const SAMPLE_LINES = 50;
const LARGEST_TABLE_VALUE = 15;
/** A line that has a digit in each of its first two words. */
const MISTYPED = /^\s*-?\d[\w.]{0,20}[\s,;]{1,20}[-a-z]?\d|^\s*[a-z]\d{1,9} \d/i;

export function readCarveList(source: Source, { format }: ReadOptions): Lead[] {
  const numbers = new NumberLines(source, 4);
  const { values } = numbers;
  const header = numbers.find(0);
  if (numbers.read(header) !== 2) return [];
  const [cols, rows] = values;
  const lengths: number[] = [];
  let [right, bottom, last] = [0, 0, header];
  for (let index = header + 1; index < source.count; index++) {
    const count = numbers.read(index);
    if (count > 4 && lengths.length < SAMPLE_LINES && !format) return [];
    if (count !== 4) continue;
    right = Math.max(right, values[0], values[2]);
    bottom = Math.max(bottom, values[1], values[3]);
    last = index;
    // Pixel-sized segments off the grid are a carve list with a fault, not some other format.
    if (lengths.length < SAMPLE_LINES)
      lengths.push(Math.max(...values) > LARGEST_TABLE_VALUE ? straightLength(values) : gridLength(values));
  }

  const votes = (length: number) => lengths.filter((other) => other === length && length > 0).length;
  const cellSize = lengths.toSorted((a, b) => votes(b) - votes(a))[0] || 1;
  // Small numbers may as well be a matrix four wide.
  const [largest, isPerfect] = [Math.max(right, bottom), lengths.length === rows * cols - 1];
  const isMatrix = givesSize([lengths.length, 4], { rows, cols }) || (largest <= 1 && !isPerfect);
  const share =
    lengths.length === 0 ? Number(/^\s*1\W+1\W*$/.test(source.text)) : votes(cellSize) / lengths.length;
  if (!format && (largest > LARGEST_TABLE_VALUE ? share === 0 : isMatrix || share <= 0.75)) return [];

  const holdsAll = (size: Size) => bottom <= size.rows * cellSize && right <= size.cols * cellSize;
  const isSwapped = !holdsAll({ rows, cols }) && holdsAll({ rows: cols, cols: rows });
  return leadOn(source, { first: header, last }, () => {
    for (const side of [cols, rows]) source.checkSide(side, header);
    const found = carve(numbers, header, isSwapped ? { rows: cols, cols: rows } : { rows, cols }, cellSize);
    if (isSwapped) found.notes.unshift(formatNote('header-swapped', {}));
    return [{ found: placed(source, { first: header, last }, found) }];
  });
}

const straightLength = ([x1, y1, x2, y2]: Int32Array): number =>
  x1 === x2 ? Math.abs(y2 - y1) : y1 === y2 ? Math.abs(x2 - x1) : 0;

/** The length of an upright or level segment that lies on a grid of that spacing, or 0. */
function gridLength(segment: Int32Array): number {
  const length = straightLength(segment);
  return segment[0] % length === 0 && segment[1] % length === 0 ? length : 0;
}

function carve(numbers: NumberLines, header: number, { rows, cols }: Size, size: number): Draft {
  const { source, values } = numbers;
  const maze = { rows, cols, walls: closedWalls({ rows, cols }) };
  const [carved, carvedOn] = [new CellList(source.count), new CellList(source.count)];
  const slips = { 'carve-repeated': new WallTally(), 'carve-outer': new WallTally() };
  for (let index = header + 1; index < source.count; index++) {
    const count = numbers.read(index);
    // Words are a comment or trailing text, unless they are a slip in a line of numbers.
    if (count === 0 || (count === NOT_NUMBERS && !MISTYPED.test(source.at(index)))) continue;
    if (count !== 4) throw formatError('expected-line', { example: '20 0 20 20' }, source.place(index));
    if (gridLength(values) !== size) throw formatError('bad-segment', { size }, source.place(index));

    const upright = values[0] === values[2];
    const col = Math.min(values[0], values[2]) / size;
    const row = Math.min(values[1], values[3]) / size;
    if (col < 0 || row < 0 || col > (upright ? cols : cols - 1) || row > (upright ? rows - 1 : rows))
      throw formatError('wall-outside', { rows, cols }, source.place(index));
    const after = cellAt(maze, Math.min(row, rows - 1), Math.min(col, cols - 1));
    const [before, way] = upright ? [after - 1, RIGHT] : [after - cols, DOWN];
    if (upright ? col % cols === 0 : row % rows === 0) slips['carve-outer'].add(after, after, index);
    else if (!hasWall(maze.walls[before], way)) slips['carve-repeated'].add(before, after, index);
    else {
      knockDown(maze, before, way);
      carved.push(wallId(maze, before, way));
      carvedOn.push(index);
    }
  }

  const [carving, found, expected] = [carved.view().slice(), carved.length, rows * cols - 1];
  const notes = found === expected ? [] : [formatNote('carve-count', { found, expected })];
  for (const code of ['carve-repeated', 'carve-outer'] as const) {
    const { count, cells, firstIndex } = slips[code];
    if (count > 0) notes.push(formatNote(code, { line: source.numberOf(firstIndex), count }, cells));
  }
  // The first wall does not tell which of its cells came first, so both are tried.
  const firstCells = cellsPartedBy(maze, carving[0]);
  const jump = Math.max(...firstCells.map((cell) => countBacktracked(maze, carving, cell)));
  if (jump < carving.length) {
    const line = source.numberOf(carvedOn.cells[jump]);
    notes.push(formatNote('carve-jump', { line }, cellsPartedBy(maze, carving[jump])));
  }
  const gaps = slips['carve-outer'].cells.filter((_, at) => at % 2 === 0).sort((a, b) => a - b);
  return { format: 'carve-list', ...maze, notes, gaps, extras: { carving } };
}
