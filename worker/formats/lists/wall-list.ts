/** The course project's solving file: a line a cell, `left top right bottom`, and no header. */
import { MAX_SIDE } from '../../maze/limits.js';
import { DOWN, hasWall, LEFT, RIGHT, UP, wallBit } from '../../maze/square.js';
import type { Walled } from '../../maze/walls.js';
import { leadOn, type Lead } from '../evidence.js';
import { mend } from '../mend.js';
import { withSurroundings } from '../surroundings.js';
import { givesSize, headerAbove } from '../text/margins.js';
import type { Source } from '../text/source.js';
import type { ReadOptions } from '../types.js';
import { formatError } from '../wording.js';
import { faultRate, faultsOf } from './faults.js';
import { NOT_NUMBERS, NumberLines } from './numbers.js';

export const WALL_LIST_WAYS = [LEFT, UP, RIGHT, DOWN];
const NOT_A_CELL = -1;
/** With fewer cells, agreement between neighbours may be chance. */
const CONVINCING_CELLS = 12;
/** A row of a 0/1 matrix four wide, with its markers. */
const ROW_OF_FOUR = /^(?=.{0,12}[01])(?:\w[ ,;\t]{0,2}){4}$/;

export function readWallList(lines: Source, { format }: ReadOptions): Lead[] {
  const numbers = new NumberLines(lines, 4);
  let first = numbers.find(0);
  if (first < lines.count && numbers.read(first) === 2) first = numbers.next(first + 1);
  if (first >= lines.count || wallsOn(numbers, first) === NOT_A_CELL) return [];
  const { walls, last, broken } = readCells(numbers, first);
  const header = headerAbove(lines, first);
  const forced = format !== undefined;
  if (!forced && header.length > 0 && givesSize(header[0].values, { rows: walls.length, cols: 4 })) return [];

  const touchesTiles = [first - 1, last + 1].some((index) => ROW_OF_FOUR.test(lines.at(index).trim()));
  if (!forced && walls.length < CONVINCING_CELLS && touchesTiles) return [];

  const isSurelyList = forced || (walls.length >= CONVINCING_CELLS && agreesAlongRows(walls));
  const follow = (): Lead[] => {
    const shapes = broken === undefined ? rankShapes(walls) : [];
    const best = shapes.at(0);
    if (!best || !(isMaze(best.maze) || (forced && best.rate < 1))) {
      if (!isSurelyList) return [];
      if (broken !== undefined)
        throw formatError('expected-line', { example: '1 1 0 1' }, lines.place(broken));
      throw formatError('no-width-fits', { cells: walls.length }, lines.place(last));
    }
    return shapes.slice(0, shapes.at(1)?.rate === best.rate ? 2 : 1).map(({ maze, rate }) => {
      const own = { ...maze, walls: walls.slice() };
      return {
        against: { faults: rate },
        found: withSurroundings(lines, { first, last }, { format: 'wall-list', ...own, ...mend(own) }),
      };
    });
  };
  return [leadOn(lines, first, broken === undefined ? last : lines.count - 1, follow)];
}

/** The wall bits of a line of four binary digits, separated or not. */
function wallsOn(numbers: NumberLines, index: number): number {
  const count = numbers.read(index);
  if (numbers.digits !== 4 || (count !== 4 && count !== 1)) return NOT_A_CELL;
  let walls = 0;
  for (let side = 3, packed = numbers.values[0]; side >= 0; side--, packed = Math.floor(packed / 10)) {
    const digit = count === 4 ? numbers.values[side] : packed % 10;
    if (digit !== 0 && digit !== 1) return NOT_A_CELL;
    walls |= digit * wallBit(WALL_LIST_WAYS[side]);
  }
  return walls;
}

/** `broken` is the first line that spoils the list: other numbers, or words with more cells after them. */
function readCells(
  numbers: NumberLines,
  first: number,
): { walls: Uint8Array; last: number; broken?: number } {
  const { lines } = numbers;
  const walls = new Uint8Array(lines.count - first);
  let [count, last] = [0, first];
  let words: number | undefined;
  for (let index = first; index < lines.count; index++) {
    const cell = wallsOn(numbers, index);
    const found = cell === NOT_A_CELL ? numbers.read(index) : 4;
    if (found === NOT_NUMBERS && !/^\s*(?:#|\/\/)/.test(lines.at(index))) words ??= index;
    if (found <= 0 || (cell === NOT_A_CELL && words !== undefined)) continue;
    if (cell === NOT_A_CELL || words !== undefined)
      return { walls: walls.slice(0, count), last, broken: words ?? index };
    walls[count++] = cell;
    last = index;
  }
  return { walls: walls.slice(0, count), last };
}

/** Each cell's right wall is the next one's left wall, whatever the width. A walled matrix has no such passages. */
function agreesAlongRows(walls: Uint8Array): boolean {
  let [agreed, passages] = [0, 0];
  for (let cell = 1; cell < walls.length; cell++) {
    if (hasWall(walls[cell - 1], RIGHT) !== hasWall(walls[cell], LEFT)) continue;
    agreed++;
    if (!hasWall(walls[cell], LEFT)) passages++;
  }
  return hasWall(walls[0], UP) && agreed >= 0.9 * (walls.length - 1) && passages > 0;
}

/** Every width that divides the cells, by whether it closes the edge, then by faults, then the squarest. */
function rankShapes(walls: Uint8Array): { maze: Walled; rate: number }[] {
  const shapes = [];
  for (let cols = 1; cols <= Math.min(MAX_SIDE, walls.length); cols++) {
    const maze = { rows: walls.length / cols, cols, walls };
    if (!Number.isInteger(maze.rows) || maze.rows > MAX_SIDE) continue;
    const faults = faultsOf(maze);
    shapes.push({ maze, rate: faultRate(maze, faults), leaky: Number(faults.gaps > 2) });
  }
  return shapes.sort(
    (a, b) => a.leaky - b.leaky || a.rate - b.rate || a.maze.rows + a.maze.cols - b.maze.rows - b.maze.cols,
  );
}

/** Few faults, or a closed edge around any number: some programs clear only one side of every wall. */
function isMaze(maze: Walled): boolean {
  const faults = faultsOf(maze);
  const { rows, cols } = maze;
  if (Math.min(rows, cols) >= 3 && rows * cols >= 25 && faults.gaps <= 2) return true;
  const doors = rows * cols >= 9 ? Math.min(2, faults.gaps) : 0;
  return faultRate(maze, { ...faults, gaps: faults.gaps - doors }) <= 1 / 8;
}
