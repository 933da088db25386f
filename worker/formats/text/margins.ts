/** What is written just above and below a grid: its size, its endpoints, a path. */
import type { Note } from '../../maze/errors.js';
import type { Size } from '../../maze/grid.js';
import { parseMoves } from '../moves.js';
import { formatNote } from '../wording.js';
import type { Lines } from './lines.js';
import type { Stretch } from './stretches.js';

const PAIR = /^\(?"?(\d{1,9})"?(?:\s*[,;x×*]\s*|\s+)"?(\d{1,9})"?\)?([,;\s]*)$/i;
const FEW_NUMBERS = /^-?\d{1,4}(?:[ ,\t]{1,4}-?\d{1,4}){0,3}$/;
const LABEL = /^[a-z][a-z ]{0,30}[:=]/i;
const LONGEST_PAIR = 10_000;

export interface Pair {
  index: number;
  values: [number, number];
}

/** Two whole numbers alone on a line. `padded` allows the empty cells that a spreadsheet adds. */
export function pairIn(line: string, padded = true): [number, number] | null {
  const match = line.length > LONGEST_PAIR ? null : PAIR.exec(padded ? line.trim() : line.trimStart());
  if (!match || (!padded && /[,;\t]/.test(match[3]))) return null;
  return [Number(match[1]), Number(match[2])];
}

/** One to four small numbers alone on a line: a size, a count, coordinates, or a short row. */
export function fewNumbersIn(line: string): number[] | null {
  const text = line.trim();
  return FEW_NUMBERS.test(text) ? text.split(/[\s,]+/).map(Number) : null;
}

/** The lines of two numbers directly above a line, from the top: a size, then maybe a start and a goal. */
export function headerAbove(lines: Lines, below: number): Pair[] {
  const pairs: Pair[] = [];
  for (let index = lines.skipBlank(below - 1, -1); pairs.length < 3; index = lines.skipBlank(index - 1, -1)) {
    const values = pairIn(lines.at(index));
    if (!values) break;
    pairs.unshift({ index, values });
  }
  return pairs;
}

export const givesSize = ([a, b]: readonly number[], { rows, cols }: Size): boolean =>
  (a === rows && b === cols) || (a === cols && b === rows);

/** A header may count the cells or, either way round, the (2n+1) squares that draw them. */
export function checkHeader(lines: Lines, header: Pair[], size: Size): Note[] {
  if (header.length === 0) return [];
  const { index, values } = header[0];
  const { rows, cols } = size;
  const spellings = [values, values.map((side) => 2 * side + 1), values.map((side) => (side - 1) / 2)];
  if (spellings.some((sides) => givesSize(sides, size))) return [];
  return [formatNote('header-mismatch', { line: lines.numberOf(index), rows, cols })];
}

/** The next few lines below a run, each with or without a label: coordinates, and a path in letters. */
export function footerBelow(lines: Lines, run: Stretch): { pairs: Pair[]; moves?: string; last: number } {
  const pairs: Pair[] = [];
  let last = run.last;
  for (let count = 0, index = last; count < 4; count++) {
    index = lines.skipBlank(index + 1);
    const text = lines.at(index).trim().replace(LABEL, '').split('#', 1)[0].trim();
    const values = pairIn(text);
    if (values) pairs.push({ index: (last = index), values });
    else if (/^[A-Z\s,]+$/.test(text) && parseMoves(text)) return { pairs, moves: text, last: index };
  }
  return { pairs, last };
}
