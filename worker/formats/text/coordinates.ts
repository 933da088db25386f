/** A start and a goal that are given as numbers beside the maze. */
import { cellAt, isBlocked } from '../../maze/grid.js';
import type { Walled } from '../../maze/walls.js';
import type { Draft } from '../types.js';
import { formatNote } from '../wording.js';
import { fewNumbersIn, type Pair } from './margins.js';
import type { Source } from './source.js';

type WrittenEndpoints = Pick<Draft, 'start' | 'goals' | 'notes'>;

interface Convention {
  columnFirst: boolean;
  /** The number of the first row and column. */
  base: number;
}

const X_Y: Convention = { columnFirst: true, base: 0 };
/** The commonest first. */
const CONVENTIONS = [
  { columnFirst: false, base: 0 },
  { columnFirst: false, base: 1 },
  X_Y,
  { columnFirst: true, base: 1 },
];
const NAME_REACH = 2000;
const named = (names: string) =>
  new RegExp(
    `(?:${names})\\w{0,9}"? {0,9}(?:[:=] {0,9}[([{]?|\\()[ ']?(\\d{1,4})'?[, ] ?'?(\\d{1,4})(?![, ]{0,2}\\d)`,
    'i',
  );
const NAMED_START = named('\\b(?:start|entry|entrance|source|src)|起点|入口');
const NAMED_GOAL = named('\\b(?:goal|end|exit|finish|dest|target)|终点|出口');

/** The endpoints of two lines that are `x y` by the format's custom. Any other way to read them is a guess. */
export function endpointsFrom(source: Source, pairs: Pair[], maze: Walled): WrittenEndpoints {
  if (pairs.length === 0) return { notes: [] };
  const customary = pairs.length === 2 ? cellsBy(X_Y, pairs, maze) : null;
  const cells = customary ?? (pairs.length === 2 ? readingsOf(pairs, maze).at(0) : undefined);
  if (!cells) return leftOut(source, pairs.find((pair) => !cellsBy(X_Y, [pair], maze)) ?? pairs[0]);
  const notes = customary ? [] : [formatNote('endpoints-guessed', {})];
  return { start: cells[0], goals: [cells[1]], notes };
}

/** WrittenEndpoints such as `start = (2, 0)` and `Exit: 4, 7`, near either end of the text. */
export function namedEndpoints(source: Source, maze: Walled): WrittenEndpoints | null {
  const { whole } = source;
  const find = (pattern: RegExp): Pair | undefined => {
    for (const from of [0, Math.max(0, whole.text.length - NAME_REACH)]) {
      const match = pattern.exec(whole.text.slice(from, from + NAME_REACH));
      if (match) return { index: whole.indexAt(from + match.index), values: [+match[1], +match[2]] };
    }
    return undefined;
  };
  const [start, goal] = [find(NAMED_START), find(NAMED_GOAL)];
  const pairs = [start, goal].filter((pair) => pair !== undefined);
  if (pairs.length === 0) return null;
  // Rows that were lifted out of a program count from 0, as its arrays do.
  const fromZero =
    source === whole
      ? []
      : readingsOf(
          pairs,
          maze,
          CONVENTIONS.filter(({ base }) => base === 0),
        );
  const found = firstOf(fromZero.length > 0 ? fromZero : readingsOf(pairs, maze));
  if (!found) return leftOut(whole, pairs[0]);
  return { ...found, start: start && found.start, goals: goal && found.goals };
}

/** A judge's input ends with four numbers, on one line or two. More of them are a path or a list of queries. */
export function endpointsBelow(source: Source, last: number, maze: Walled): WrittenEndpoints | null {
  const numbers: number[] = [];
  const first = source.skipBlank(last + 1);
  for (let index = first; numbers.length <= 4; index = source.skipBlank(index + 1)) {
    const found = fewNumbersIn(source.at(index));
    if (!found || found.length % 2 === 1) break;
    numbers.push(...found);
  }
  const [a, b, c, d] = numbers;
  if (numbers.length !== 4 || (a === c && b === d)) return null;
  const pairs: Pair[] = [
    { index: first, values: [a, b] },
    { index: first, values: [c, d] },
  ];
  return firstOf(readingsOf(pairs, maze)) ?? leftOut(source, pairs[0]);
}

function firstOf(readings: number[][]): WrittenEndpoints | null {
  if (readings.length === 0) return null;
  const notes = readings.length > 1 ? [formatNote('endpoints-guessed', {})] : [];
  return { start: readings[0][0], goals: readings[0].slice(-1), notes };
}

/** The different lists of open cells that the pairs can mean. */
function readingsOf(pairs: Pair[], maze: Walled, conventions = CONVENTIONS): number[][] {
  const readings = conventions.map((convention) => cellsBy(convention, pairs, maze));
  return [
    ...new Map(readings.filter((cells) => cells !== null).map((cells) => [cells.join(), cells])).values(),
  ];
}

function cellsBy({ columnFirst, base }: Convention, pairs: Pair[], maze: Walled): number[] | null {
  const cells: number[] = [];
  for (const { values } of pairs) {
    const [row, col] = (columnFirst ? values.toReversed() : values).map((value) => value - base);
    if (Math.min(row, col) < 0 || row >= maze.rows || col >= maze.cols) return null;
    cells.push(cellAt(maze, row, col));
  }
  return cells.some((cell) => isBlocked(maze.walls[cell])) ? null : cells;
}

const leftOut = (source: Source, { index }: Pair): WrittenEndpoints => ({
  notes: [formatNote('line-left-out', { line: source.numberOf(index) })],
});
