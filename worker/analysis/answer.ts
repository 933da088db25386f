/** An answer in any of its forms, and the lists of cells that it may mean. */
import { examine } from '../formats/examine.js';
import type { Lines } from '../formats/text/lines.js';
import { tidy } from '../formats/text/source.js';
import { expectObject, expectType, oneOf, wholeNumber } from '../maze/arguments.js';
import { MazeError, type Note } from '../maze/errors.js';
import { COORDINATES, type Coordinates } from '../maze/format-options.js';
import { cellAt, colOf, NO_CELL, rowOf, type Size } from '../maze/grid.js';
import { MAX_ANSWER_BYTES } from '../maze/limits.js';
import { coordinatesIn, movesIn, plainListIn } from './answer-text.js';
import { answerError, finding } from './wording.js';

/** Text as a program printed it, cell numbers, or pairs of coordinates. */
export type Answer = string | Uint32Array | readonly number[] | readonly (readonly number[])[];
/** A path may also be the cells marked on a drawing, in any order. */
export type PathAnswer = Answer | { marks: Uint32Array | readonly number[] };

export interface AnswerOptions {
  /** How the answer spells a cell. By default, whichever way explains the most. */
  coordinates?: Coordinates;
  /** `answer` takes the start and the goal from the answer, for a file that gave none. */
  endpoints?: 'maze' | 'answer';
}

/** One way to understand a list of cells. A cell outside the maze is NO_CELL. */
export interface CellSequence {
  cells: Int32Array;
  coordinates: Coordinates | null;
}

export type Parsed = { sequences: CellSequence[] } | { ways: Uint8Array } | { marks: Uint32Array };

export function checkAnswerOptions(options: AnswerOptions): void {
  expectObject('options', options);
  if (options.coordinates !== undefined) oneOf('coordinates', options.coordinates, COORDINATES);
  if (options.endpoints !== undefined) oneOf('endpoints', options.endpoints, ['maze', 'answer']);
}

export function parsePath(size: Size, answer: PathAnswer, options: AnswerOptions): Parsed {
  if (typeof answer === 'string') {
    const lines = linesOf(answer);
    const ways = movesIn(lines);
    if (ways) return { ways };
    const marks = marksIn(size, answer);
    return marks ? { marks } : someSequences(sequencesIn(size, lines, options));
  }
  if (hasMarks(answer)) {
    expectList('answer.marks', answer.marks);
    return {
      marks: Uint32Array.from(answer.marks, (cell) =>
        wholeNumber('answer.marks', cell, 0, size.rows * size.cols - 1),
      ),
    };
  }
  return someSequences(sequencesOf(size, answer, options));
}

function someSequences(sequences: CellSequence[]): Parsed {
  if (sequences.length === 0) throw answerError('no-answer', {});
  return { sequences };
}

const hasMarks = (answer: unknown): answer is Exclude<PathAnswer, Answer> =>
  typeof answer === 'object' && answer !== null && 'marks' in answer;

/** Empty if the answer names no cell. */
export function sequencesOf(size: Size, answer: Answer, options: AnswerOptions): CellSequence[] {
  if (typeof answer === 'string') return sequencesIn(size, linesOf(answer), options);
  expectList('answer', answer);
  const { singly, inPairs } = spellingsWithin(options);
  const values = answer as ArrayLike<unknown>;
  if (typeof values[0] !== 'number') return readAs(size, inPairs, Array.from(values, pairOf).flat());
  const numbers = Array.from(values, integer);
  return options.coordinates === 'cell-1'
    ? readAs(size, singly, numbers)
    : [{ ...place(size, numbers, 'cell-0'), coordinates: null }];
}

function sequencesIn(size: Size, lines: Lines, options: AnswerOptions): CellSequence[] {
  const { singly, inPairs } = spellingsWithin(options);
  const list = singly.length > 0 ? plainListIn(lines) : null;
  if (inPairs.length === 0) return readAs(size, singly, list?.numbers ?? []);
  if (!list || (list.onOneLine && looksPaired(size, list.numbers)))
    return readAs(size, inPairs, coordinatesIn(lines));
  const mayBePairs = list.onOneLine && list.numbers.length % 2 === 0;
  return readAs(size, mayBePairs ? [...inPairs, ...singly] : singly, list.numbers);
}

function spellingsWithin({ coordinates }: AnswerOptions) {
  const spellings = coordinates ? [coordinates] : COORDINATES;
  return {
    singly: spellings.filter(isNumbered),
    inPairs: spellings.filter((spelling) => !isNumbered(spelling)),
  };
}

const readAs = (size: Size, spellings: Coordinates[], numbers: number[]): CellSequence[] =>
  numbers.length === 0 ? [] : spellings.map((spelling) => place(size, numbers, spelling));

/** Rows and columns are small numbers that recur. Cell numbers that small all lie in one row, and do not. */
const looksPaired = ({ rows, cols }: Size, numbers: number[]): boolean =>
  numbers.every((number) => number <= Math.max(rows, cols)) && new Set(numbers).size < numbers.length;

export function checkAnswerLength(length: number): void {
  if (length > MAX_ANSWER_BYTES) throw answerError('answer-too-long', { mebibytes: MAX_ANSWER_BYTES >> 20 });
}

function linesOf(text: string) {
  checkAnswerLength(text.length);
  return tidy(text);
}

function expectList(name: string, value: unknown): void {
  const isList = Array.isArray(value) || value instanceof Uint32Array || value instanceof Int32Array;
  expectType(name, value, 'string | number[] | number[][]', isList);
}

const integer = (value: unknown) => wholeNumber('answer', value, -(2 ** 32), 2 ** 32);

function pairOf(pair: unknown): number[] {
  expectType('answer[]', pair, '[number, number]', Array.isArray(pair) && pair.length === 2);
  return Array.from(pair as unknown[], integer);
}

const baseOf = (coordinates: Coordinates) => (coordinates.endsWith('1') ? 1 : 0);
const isNumbered = (coordinates: Coordinates) => coordinates.startsWith('cell');
const isRowFirst = (coordinates: Coordinates) => coordinates.startsWith('row');

function place(size: Size, numbers: number[], coordinates: Coordinates): CellSequence {
  const [base, rowAt] = [baseOf(coordinates), isRowFirst(coordinates) ? 0 : 1];
  if (isNumbered(coordinates)) {
    const isInside = (cell: number) => cell >= 0 && cell < size.rows * size.cols;
    return {
      cells: Int32Array.from(numbers, (number) => (isInside(number - base) ? number - base : NO_CELL)),
      coordinates,
    };
  }
  const cells = new Int32Array(numbers.length / 2).map((_, at) => {
    const row = numbers[2 * at + rowAt] - base;
    const col = numbers[2 * at + 1 - rowAt] - base;
    return row >= 0 && row < size.rows && col >= 0 && col < size.cols ? cellAt(size, row, col) : NO_CELL;
  });
  return { cells, coordinates };
}

/** The path drawn on a copy of the maze, which may be its (2n+1) tile drawing. */
function marksIn(size: Size, text: string): Uint32Array | null {
  try {
    for (const thinWalls of [false, true]) {
      const { maze, pathCells, format, endpointsAssumed } = examine(text, { thinWalls });
      if (pathCells.length === 0 || (format !== 'tiles' && format !== 'line-art')) return null;
      if (maze.rows !== size.rows || maze.cols !== size.cols) continue;
      const ends = endpointsAssumed || maze.goals.length > 1 ? [] : [maze.start, ...maze.goals];
      const marks = new Uint32Array(pathCells.length + ends.length);
      marks.set(pathCells);
      marks.set(ends, pathCells.length);
      return marks;
    }
  } catch (error) {
    if (!(error instanceof MazeError)) throw error;
  }
  return null;
}

export function coordinateNotes(coordinates: Coordinates | null): Note[] {
  if (!coordinates) return [];
  const code = isNumbered(coordinates) ? 'as-numbers' : isRowFirst(coordinates) ? 'as-row-col' : 'as-x-y';
  return [finding(code, { from: baseOf(coordinates) })];
}

export const positionOf = (size: Size, cell: number) => ({ row: rowOf(size, cell), col: colOf(size, cell) });

export function withFirst(cell: number, cells: Int32Array): Int32Array {
  const longer = new Int32Array(cells.length + 1);
  longer[0] = cell;
  longer.set(cells, 1);
  return longer;
}
