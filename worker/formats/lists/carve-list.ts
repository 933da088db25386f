/** The course project's drawing file: `cols rows`, then the ends of each wall that fell, in pixels. */
import { CellList } from '../../maze/cell-list.js';
import { cellAt, type Size } from '../../maze/grid.js';
import { DOWN, hasWall, knockDown, RIGHT, wallId } from '../../maze/square.js';
import { closedWalls } from '../../maze/walls.js';
import { halvings, type Lead } from '../evidence.js';
import { checkSide } from '../size.js';
import { placed } from '../surroundings.js';
import { givesSize } from '../text/margins.js';
import type { Source } from '../text/source.js';
import type { Draft, ReadOptions } from '../types.js';
import { formatError, formatNote } from '../wording.js';
import { CarveLog } from './carve-log.js';
import { NOT_NUMBERS, NumberLines } from './numbers.js';

const SAMPLE_LINES = 50;
const LARGEST_TABLE_VALUE = 15;
/** A line that has a digit in each of its first two words. */
const MISTYPED = /^\s*-?\d[\w.]{0,20}[\s,;]{1,20}[-a-z]?\d|^\s*[a-z]\d{1,9} \d/i;

export function readCarveList(lines: Source, { format }: ReadOptions): Lead[] {
  const numbers = new NumberLines(lines, 4);
  const header = numbers.find(0);
  if (header >= lines.count || numbers.read(header) !== 2) return [];
  const [cols, rows] = numbers.values;
  const cellSize = sampleCellSize(numbers, header, { rows, cols }, format !== undefined);
  if (cellSize === null) return [];

  const reach = reachOf(numbers, header, cellSize);
  const follow = () => {
    for (const side of [cols, rows]) checkSide(side, () => lines.place(header));
    const holdsAll = (size: Size) => reach.rows <= size.rows && reach.cols <= size.cols;
    const isSwapped = !holdsAll({ rows, cols }) && holdsAll({ rows: cols, cols: rows });
    const found = carve(numbers, header, isSwapped ? { rows: cols, cols: rows } : { rows, cols }, cellSize);
    if (isSwapped) found.notes.unshift(formatNote('header-swapped', {}));
    return [{ found }];
  };
  return [{ against: { unexplained: halvings(lines, reach.characters) }, follow }];
}

/** The length of an upright or level segment that lies on a grid of that spacing, or 0. */
function gridLength(segment: Int32Array): number {
  const length = straightLength(segment);
  return segment[0] % length === 0 && segment[1] % length === 0 ? length : 0;
}

const straightLength = ([x1, y1, x2, y2]: Int32Array): number =>
  x1 === x2 ? Math.abs(y2 - y1) : y1 === y2 ? Math.abs(x2 - x1) : 0;

/** The commonest length of the first segments, or null if the lines are something else, such as a matrix four wide. */
function sampleCellSize(numbers: NumberLines, header: number, size: Size, forced: boolean): number | null {
  const { lines, values } = numbers;
  const lengths: number[] = [];
  let largest = 0;
  for (let index = header + 1; index < lines.count && lengths.length < SAMPLE_LINES; index++) {
    const count = numbers.read(index);
    if (count > 4) return forced ? 1 : null;
    if (count !== 4) continue;
    // Pixel-sized segments off the grid are a carve list with a fault, not some other format.
    lengths.push(Math.max(...values) > LARGEST_TABLE_VALUE ? straightLength(values) : gridLength(values));
    largest = Math.max(largest, ...values);
  }
  if (lengths.length === 0) {
    const isAlone = lines.skipBlank(0) === header && lines.skipBlank(header + 1) >= lines.count;
    return isAlone && (forced || size.rows * size.cols === 1) ? 1 : null;
  }
  const votes = (length: number) => (length === 0 ? 0 : lengths.filter((other) => other === length).length);
  const [commonest] = lengths.toSorted((a, b) => votes(b) - votes(a));
  if (forced) return commonest || 1;
  if (largest > LARGEST_TABLE_VALUE) return commonest || null;
  const isMatrix =
    givesSize([lengths.length, 4], size) || (largest <= 1 && lengths.length !== size.rows * size.cols - 1);
  return !isMatrix && votes(commonest) * 4 > lengths.length * 3 ? commonest : null;
}

/** The smallest grid that holds every segment, and how much of the text they are. */
function reachOf(numbers: NumberLines, header: number, cellSize: number) {
  const { lines, values } = numbers;
  let [right, bottom, characters] = [0, 0, lines.at(header).length];
  for (let index = header + 1; index < lines.count; index++) {
    if (numbers.read(index) !== 4) continue;
    characters += lines.start(index + 1) - lines.start(index);
    right = Math.max(right, values[0], values[2]);
    bottom = Math.max(bottom, values[1], values[3]);
  }
  return { rows: bottom / cellSize, cols: right / cellSize, characters };
}

function carve(numbers: NumberLines, header: number, { rows, cols }: Size, cellSize: number): Draft {
  const { lines, values } = numbers;
  const maze = { rows, cols, walls: closedWalls({ rows, cols }) };
  const carving = new CellList(Math.min(lines.count, 2 * rows * cols));
  const log = new CarveLog(maze);
  let last = header;
  for (let index = header + 1; index < lines.count; index++) {
    const count = numbers.read(index);
    // Words are a comment or trailing text, unless they are a slip in a line of numbers.
    if (count === 0 || (count === NOT_NUMBERS && !MISTYPED.test(lines.at(index)))) continue;
    if (count !== 4) throw formatError('expected-line', { example: '20 0 20 20' }, lines.place(index));
    if (gridLength(values) !== cellSize)
      throw formatError('bad-segment', { size: cellSize }, lines.place(index));

    const upright = values[0] === values[2];
    const col = Math.min(values[0], values[2]) / cellSize;
    const row = Math.min(values[1], values[3]) / cellSize;
    if (col < 0 || row < 0 || col > (upright ? cols : cols - 1) || row > (upright ? rows - 1 : rows)) {
      throw formatError('wall-outside', { rows, cols }, lines.place(index));
    }
    last = index;
    const line = lines.numberOf(index);
    const after = cellAt(maze, Math.min(row, rows - 1), Math.min(col, cols - 1));
    const [before, way] = upright ? [after - 1, RIGHT] : [after - cols, DOWN];
    if (upright ? col % cols === 0 : row % rows === 0) log.outer(line, after);
    else if (!hasWall(maze.walls[before], way)) log.repeated(line, before, after);
    else {
      knockDown(maze, before, way);
      carving.push(wallId(maze, before, way));
      log.carved(line, before, after);
    }
  }
  const extras = { carving: carving.view().slice() };
  return placed(
    lines,
    { first: header, last },
    { format: 'carve-list', ...maze, notes: log.notes(), gaps: log.gaps(), extras },
  );
}
