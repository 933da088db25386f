/** A start and a goal that are given as numbers beside the maze. */
import { cellAt, isBlocked } from '../../maze/grid.js';
import type { Walled } from '../../maze/walls.js';
import type { Draft } from '../types.js';
import { formatNote } from '../wording.js';
import { endsOf, fewNumbersIn, type Pair } from './margins.js';
import type { Source } from './source.js';

export type WrittenEndpoints = Pick<Draft, 'start' | 'goals' | 'notes'>;

/** Whether the column comes first, and the number of the first row. */
type Convention = readonly [isColumnFirst: boolean, base: number];
/** The commonest first. */
const CONVENTIONS: Convention[] = [
  [false, 0],
  [false, 1],
  [true, 0],
  [true, 1],
];

/** A name and two numbers, which may each have the name of an axis, as in `"start": { "row": 4, "col": 0 }`. */
function named(names: string): RegExp {
  const axis = `(?:(?:int )?["']?(?:${names})?_?(row|col|column|[rcxy])["']?\\s{0,9}[:=]\\s{0,9})`;
  const opening = `(?:${names})\\w{0,9}["']?(?: (?:at|is|point|position|cell))? {0,9}(?:[:=]\\s{0,9}(?:(?:new )?\\w{3,9}\\(|[([{])?|[( ])\\s{0,40}`;
  return new RegExp(
    `(?<![a-z])(?:${opening}|(?=${names}))${axis}?'?(\\d{1,4})'?[,; ]\\s{0,40}${axis}?'?(\\d{1,4})(?![, ]{0,2}\\d)`,
    'i',
  );
}
const NAMES = [
  named('start|entry|entrance|source|src|begin|起点|入口'),
  named('goal|end|exit|finish|dest|target|终点|出口'),
];

/** The endpoints of two lines that are `x y` by the format's custom. Any other way to read them is a guess. */
export function customaryEndpoints(source: Source, pairs: Pair[], maze: Walled): WrittenEndpoints {
  const [customary, any] = [[CONVENTIONS[2]], CONVENTIONS].map((conventions) =>
    readingsOf(pairs, maze, conventions),
  );
  if (pairs.length === 2)
    return endpointsOf(source, pairs[0], customary.length > 0 ? customary : [...any, ...any]);
  return endpointsOf(source, pairs[0], []);
}

/** Endpoints such as `start = (2, 0)` and `Exit: 4, 7`, near either end of the text. */
export function namedEndpoints(source: Source, maze: Walled): WrittenEndpoints | undefined {
  const { whole } = source;
  const [start, goal] = NAMES.map((pattern) =>
    endsOf(source)
      .flatMap(({ text, offset }) => {
        const match = pattern.exec(text);
        return match
          ? [
              {
                index: whole.indexAt(offset + match.index),
                values: [+match[2], +match[4]],
                axis: match.at(1),
              },
            ]
          : [];
      })
      .at(0),
  );
  const pairs = [start, goal].filter((pair) => pair !== undefined);
  if (pairs.length === 0) return undefined;
  const { axis } = pairs[0];
  const stated = CONVENTIONS.filter(([isColumnFirst]) => !axis || isColumnFirst === /^[cx]/i.test(axis));
  // Rows that were lifted out of a program count from 0, as its arrays do.
  const fromZero = stated.filter(([, base]) => base === 0 && source !== whole);
  const readings = [fromZero, stated, CONVENTIONS].map((conventions) => readingsOf(pairs, maze, conventions));
  const found = endpointsOf(whole, pairs[0], readings.find(({ length }) => length > 0) ?? []);
  return { ...found, start: start && found.start, goals: goal && found.goals };
}

/** A judge's input ends with four numbers, on one line or two. More of them are a path or a list of queries. */
export function endpointsBelow(source: Source, last: number, maze: Walled): WrittenEndpoints | undefined {
  const numbers: number[] = [];
  const first = source.skipBlank(last + 1);
  for (let index = first; numbers.length <= 4; index = source.skipBlank(index + 1)) {
    const found = fewNumbersIn(source.at(index));
    if (!found || found.length % 2 === 1) break;
    numbers.push(...found);
  }
  const pairs = [numbers.slice(0, 2), numbers.slice(2)].map((values) => ({ index: first, values }));
  if (numbers.length !== 4 || pairs[0].values.join() === pairs[1].values.join()) return undefined;
  return endpointsOf(source, pairs[0], readingsOf(pairs, maze, CONVENTIONS));
}

function endpointsOf(source: Source, { index }: Pair, readings: number[][]): WrittenEndpoints {
  if (readings.length === 0)
    return { notes: [formatNote('line-left-out', { line: source.numberOf(index) })] };
  const notes = readings.length > 1 ? [formatNote('endpoints-guessed', {})] : [];
  return { start: readings[0][0], goals: readings[0].slice(-1), notes };
}

/** The different lists of open cells that the pairs can mean. */
function readingsOf(pairs: Pair[], maze: Walled, conventions: Convention[]): number[][] {
  const readings = conventions.map(([isColumnFirst, base]) =>
    pairs.map(({ values }) => {
      const [row, col] = (isColumnFirst ? values.toReversed() : values).map((value) => value - base);
      const isInside = Math.min(row, col) >= 0 && row < maze.rows && col < maze.cols;
      return isInside && !isBlocked(maze.walls[cellAt(maze, row, col)]) ? cellAt(maze, row, col) : NaN;
    }),
  );
  return [
    ...new Map(
      readings.filter((cells) => !cells.includes(NaN)).map((cells) => [cells.join(), cells]),
    ).values(),
  ];
}
