/** What is written just above and below a grid: its size, its endpoints, a path. */
import type { Size } from '../../maze/grid.js';
import { parseMoves } from '../moves.js';
import type { Piece } from './lifted.js';
import type { Source } from './source.js';

const PAIR = /^\(?"?(\d{1,9})"?(?:\s*[,;x×*]\s*|\s+)"?(\d{1,9})"?\)?([,;\s]*)$/i;
const FEW_NUMBERS = /^-?\d{1,4}(?:[ ,\t]{1,4}-?\d{1,4}){0,3}$/;
const LABEL = /^[a-z][a-z ]{0,30}[:=]/i;
const LONGEST_PAIR = 10_000;
const REMARK_REACH = 4000;

export interface Pair {
  index: number;
  values: number[];
}

/** Two whole numbers alone on a line. `padded` allows the empty cells that a spreadsheet adds. */
export function pairIn(line: string, padded = true): number[] | null {
  const match = line.length > LONGEST_PAIR ? null : PAIR.exec(line.trimStart());
  return match && (padded || !/[,;\t]/.test(match[3])) ? [Number(match[1]), Number(match[2])] : null;
}

/** One to four small numbers alone on a line: a size, a count, coordinates, or a short row. */
export function fewNumbersIn(line: string): number[] | null {
  const text = line.trim();
  return FEW_NUMBERS.test(text) ? text.split(/[\s,]+/).map(Number) : null;
}

/** The lines of two numbers directly above a line, from the top: a size, then maybe a start and a goal. */
export function headerAbove(source: Source, below: number): Pair[] {
  const pairs: Pair[] = [];
  for (
    let index = source.skipBlank(below - 1, -1);
    pairs.length < 3;
    index = source.skipBlank(index - 1, -1)
  ) {
    const values = pairIn(source.at(index));
    if (!values) break;
    pairs.unshift({ index, values });
  }
  return pairs;
}

export const givesSize = ([a, b]: readonly number[], { rows, cols }: Size): boolean =>
  (a === rows && b === cols) || (a === cols && b === rows);

/** Whether the header above a line, if there is one, gives this size: in cells, or in the (2n+1) squares that draw them. */
export function fitsHeader(source: Source, below: number, size: Size): boolean | undefined {
  const sides = headerAbove(source, below).at(0)?.values;
  const scales = [(side: number) => side, (side: number) => 2 * side + 1, (side: number) => (side - 1) / 2];
  return sides && scales.some((scale) => givesSize(sides.map(scale), size));
}

/** The heights that the numbers above a grid allow: of two in a row, one is its width and the other its height. */
export function statedHeights(source: Source, first: number): number[] {
  const numbers: number[] = [];
  for (let count = 0, index = first, found; count < 3; count++) {
    if (!(found = fewNumbersIn(source.at((index = source.skipBlank(index - 1, -1)))))) break;
    numbers.unshift(...found);
  }
  const top = source.at(first);
  const widths = [top.trim().split(/[\s,;]+/).length, top.trim().length, top.length];
  const pairs = numbers.slice(1).map((number, at) => [numbers[at], number]);
  const isSize = (pair: number[]) => Math.min(...pair) > 1 && pair.some((side) => widths.includes(side));
  const sides = pairs.find(isSize) ?? [];
  return sides.filter((_, at) => widths.includes(sides[1 - at]));
}

/** The next few lines below a maze, each with or without a label: coordinates, and a path in letters. */
export function footerBelow(source: Source, last: number): { pairs: Pair[]; moves?: string; last: number } {
  const pairs: Pair[] = [];
  for (let count = 0, index = last; count < 4; count++) {
    index = source.skipBlank(index + 1);
    const text = source.at(index).trim().replace(LABEL, '').split('#', 1)[0].trim();
    const values = pairIn(text);
    if (values) pairs.push({ index: (last = index), values });
    else if (/^[A-Z\s,]+$/.test(text) && parseMoves(text)) return { pairs, moves: text, last: index };
  }
  return { pairs, last };
}

/** The start and the end of the whole text, where remarks about the maze are looked for. */
export function endsOf({ whole }: Source): Piece[] {
  const offsets = new Set([0, Math.max(0, whole.text.length - REMARK_REACH)]);
  return Array.from(offsets, (offset) => ({ text: whole.text.slice(offset, offset + REMARK_REACH), offset }));
}
