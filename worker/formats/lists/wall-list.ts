/** The course project's solving file: a line a cell, `left top right bottom`, and no header. */
import { MAX_SIDE } from '../../maze/limits.js';
import { DOWN, hasWall, LEFT, RIGHT, UP, wallBit } from '../../maze/square.js';
import { leadOn, type Lead } from '../evidence.js';
import { fitsHeader } from '../text/margins.js';
import { range } from '../text/runs.js';
import type { Source } from '../text/source.js';
import type { ReadOptions } from '../types.js';
import { wallFaultsOf, mendedLead } from '../wall-table/faults.js';
import { formatError } from '../wording.js';
import { NumberLines } from './numbers.js';

export const WALL_LIST_WAYS = [LEFT, UP, RIGHT, DOWN];
const NOT_A_CELL = -1;
/** With fewer cells, agreement between neighbours may be chance. */
const CONVINCING_CELLS = 12;
/** A row of a 0/1 matrix four wide, with its markers. */
const ROW_OF_FOUR = /^(?=.{0,12}[01])(?:\w[ ,;\t]{0,2}){4}$/;

export function readWallList(source: Source, { format }: ReadOptions): Lead[] {
  const numbers = new NumberLines(source, 4);
  let first = numbers.find(0);
  if (numbers.read(first) === 2) first = numbers.next(first + 1);
  if (wallsIn(numbers, numbers.read(first)) === NOT_A_CELL) return [];
  const all = new Uint8Array(source.count);
  const take = (found: number, cell: number) => (all[cell] = wallsIn(numbers, found)) !== NOT_A_CELL;
  const { count, last, broken } = numbers.scan(first, take);
  const [walls, isFew] = [all.slice(0, count), count < CONVINCING_CELLS];
  const touchesTiles = [first - 1, last + 1].some((index) => ROW_OF_FOUR.test(source.at(index).trim()));
  if (!format && (fitsHeader(source, first, { rows: count, cols: 4 }) || (isFew && touchesTiles))) return [];

  return leadOn(source, { first, last: broken === undefined ? last : source.count - 1 }, () => {
    const shapes = broken === undefined ? rankShapes(walls) : [];
    const best = shapes.at(0);
    if (best && (best.isMaze || (format && best.rate < 1)))
      return shapes
        .slice(0, shapes.at(1)?.rate === best.rate ? 2 : 1)
        .map(({ maze }) => mendedLead(source, { first, last }, maze, { format: 'wall-list' }));
    if (!format && (isFew || !agreesAlongRows(walls))) return [];
    if (broken !== undefined)
      throw formatError('expected-line', { example: '1 1 0 1' }, source.place(broken));
    throw formatError('no-width-fits', { cells: count }, source.place(last));
  });
}

/** The wall bits of the line just read, if it is four binary digits, separated or not. */
function wallsIn({ digits, values }: NumberLines, count: number): number {
  if (digits !== 4 || (count !== 4 && count !== 1)) return NOT_A_CELL;
  let walls = 0;
  for (let side = 3, packed = values[0]; side >= 0; side--, packed = Math.floor(packed / 10)) {
    const digit = count === 4 ? values[side] : packed % 10;
    if (digit !== 0 && digit !== 1) return NOT_A_CELL;
    walls |= digit * wallBit(WALL_LIST_WAYS[side]);
  }
  return walls;
}

/** Each cell's right wall is the next one's left wall, whatever the width. A walled matrix has no such passages. */
function agreesAlongRows(walls: Uint8Array): boolean {
  const agreed = walls.subarray(1).filter((bits, at) => hasWall(walls[at], RIGHT) === hasWall(bits, LEFT));
  const hasPassage = agreed.some((bits) => !hasWall(bits, LEFT));
  return hasWall(walls[0], UP) && agreed.length >= 0.9 * (walls.length - 1) && hasPassage;
}

/** Every width that divides the cells, by whether it closes the edge, then by faults, then the squarest. */
const rankShapes = (walls: Uint8Array) =>
  range(1, Math.min(MAX_SIDE, walls.length))
    .map((cols) => ({ rows: walls.length / cols, cols, walls }))
    .filter(({ rows }) => Number.isInteger(rows) && rows <= MAX_SIDE)
    .map((maze) => ({ maze, sides: maze.rows + maze.cols, ...wallFaultsOf(maze) }))
    .sort((a, b) => Number(a.gaps > 2) - Number(b.gaps > 2) || a.rate - b.rate || a.sides - b.sides);
