/** A start and a goal that are given as numbers beside the maze. */
import { cellAt, isBlocked } from '../../maze/grid.js';
import type { Walled } from '../../maze/walls.js';
import type { Draft } from '../types.js';
import { formatNote } from '../wording.js';
import { endsOf, fewNumbersIn, type Pair } from './margins.js';
import type { Source } from './source.js';

/** Whether the column comes first, and the number of the first row. The commonest are listed first. */
type Convention = [isColumnFirst: boolean, base: number];
const ANY = [false, true].flatMap((isColumnFirst) => [0, 1].map((base): Convention => [isColumnFirst, base]));

/** Numbers for the endpoints, and the conventions to try them in: the next list only if none of one fits. */
export interface Written {
  line: number;
  start?: number[];
  goal?: number[];
  tries: Convention[][];
  /** Only the first list of conventions is more than a guess. */
  hasCustom?: boolean;
}

/** A name and two numbers, which may each have the name of an axis, as in `"start": { "row": 4, "col": 0 }`. */
function named(names: string): RegExp {
  const axis = `(?:(?:int )?["']?(?:${names})?_?(row|col|column|[rcxy])["']?\\s{0,9}[:=]\\s{0,9})`;
  const opening = `(?:${names})\\w{0,9}["']?(?: (?:at|is|point|position|cell))? {0,9}(?:[:=]\\s{0,9}(?:(?:new )?\\w{3,9}\\(|[([{])?|[( ])\\s{0,40}`;
  const number = `${axis}?["']?(\\d{1,4})(?:\\.0+)?["']?`;
  const pair = `${number}[,; ]\\s{0,40}${number}(?![, ]{0,2}\\d|\\.\\d)`;
  return new RegExp(`(?<![a-z])(?:${opening}|(?=${names}))${pair}`, 'i');
}
const START = named('start|entry|entrance|source|src|begin|起点|入口');
const GOAL = named('goal|end|exit|finish|dest|target|终点|出口');

/** Two lines that are `x y` by the format's custom. */
export function customaryEndpoints(source: Source, pairs: Pair[]): Written {
  const [start, goal] = pairs.map(({ values }) => values);
  const tries = pairs.length === 2 ? [[[true, 0] as Convention], ANY] : [];
  return { line: source.numberOf(pairs[0].index), start, goal, tries, hasCustom: true };
}

/** Endpoints such as `start = (2, 0)` and `Exit: 4, 7`, near either end of the text. */
export function namedEndpoints(source: Source): Written | undefined {
  const [start, goal] = [START, GOAL].map((pattern) => {
    const piece = endsOf(source).find(({ text }) => pattern.test(text));
    const match = piece && pattern.exec(piece.text);
    // In `startRow = 2, startCol = 0` the first axis passes for a part of the name.
    const axis = match?.at(1) ?? (/^col/i.test(match?.at(3) ?? '') ? 'row' : undefined);
    return match && { offset: piece.offset + match.index, axis, values: [+match[2], +match[4]] };
  });
  const first = start ?? goal;
  if (!first) return undefined;
  const stated = ANY.filter(([isColumnFirst]) => !first.axis || isColumnFirst === /^[cx]/i.test(first.axis));
  // Rows that were lifted out of a program count from 0, as its arrays do.
  const fromZero = stated.filter(([, base]) => base === 0 && source !== source.whole);
  const line = source.whole.indexAt(first.offset) + 1;
  return { line, start: start?.values, goal: goal?.values, tries: [fromZero, stated, ANY] };
}

/** A judge's input ends with four numbers, on one line or two. More of them are a path or a list of queries. */
export function endpointsBelow(source: Source, last: number): Written | undefined {
  const numbers: number[] = [];
  const first = source.skipBlank(last + 1);
  for (let index = first; numbers.length <= 4; index = source.skipBlank(index + 1)) {
    const found = fewNumbersIn(source.at(index));
    if (!found || found.length % 2 === 1) break;
    numbers.push(...found);
  }
  const [start, goal] = [numbers.slice(0, 2), numbers.slice(2)];
  if (numbers.length !== 4 || start.join() === goal.join()) return undefined;
  return { line: source.numberOf(first), start, goal, tries: [ANY] };
}

export function locate(written: Written, maze: Walled): Pick<Draft, 'start' | 'goals' | 'notes'> {
  const { line, start, goal, tries, hasCustom } = written;
  const cellOf = (values: number[], [isColumnFirst, base]: Convention) => {
    const [row, col] = (isColumnFirst ? values.toReversed() : values).map((value) => value - base);
    const isInside = Math.min(row, col) >= 0 && row < maze.rows && col < maze.cols;
    return isInside && !isBlocked(maze.walls[cellAt(maze, row, col)]) ? cellAt(maze, row, col) : NaN;
  };
  const pairs = [start, goal].filter((pair) => pair !== undefined);
  for (const conventions of tries) {
    const readings = conventions.map((convention) => pairs.map((pair) => cellOf(pair, convention)));
    const open = readings.filter((cells) => !cells.includes(NaN));
    if (open.length === 0) continue;
    const isGuess = new Set(open.map(String)).size > 1 || (hasCustom && conventions === ANY);
    const notes = isGuess ? [formatNote('endpoints-guessed', {})] : [];
    return { start: start && open[0][0], goals: goal && open[0].slice(-1), notes };
  }
  return { notes: [formatNote('line-left-out', { line })] };
}
