/** An answer in any of its forms, as parts. */
import { tidy } from '../formats/text/source.js';
import { singleSpaced } from '../formats/unwrap/layouts.js';
import { argumentError, expectObject, expectType, oneOf, wholeNumber } from '../maze/arguments.js';
import { COORDINATES, type Coordinates } from '../maze/coordinates.js';
import { DIAGONALS, type Diagonals, type Moves } from '../maze/diagonals.js';
import type { MazeError } from '../maze/errors.js';
import { colOf, isSquare, rowOf, type Size } from '../maze/grid.js';
import { MAX_ANSWER_BYTES } from '../maze/limits.js';
import type { Maze } from '../maze/maze.js';
import { TEXTBOOK_IDS, type TextbookId } from '../solvers/textbooks.js';
import { drawnParts } from './answers/drawn-parts.js';
import { TURNS } from './answers/labels.js';
import { isAside, type Part } from './answers/parts.js';
import { writtenParts } from './answers/written-parts.js';
import { answerError } from './wording.js';

/** Text as a program printed it, cell numbers, or pairs of coordinates. */
export type Answer = string | Uint32Array | readonly number[] | readonly (readonly number[])[];
/** A path may also be the cells marked on a drawing, in any order. */
export type PathAnswer = Answer | { marks: Uint32Array | readonly number[] };

export interface AnswerOptions {
  /** How the answer spells a cell. By default, whichever way explains the most. */
  coordinates?: Coordinates;
  /** `answer` takes the start and the goal from the answer, for a file that gave none. */
  endpoints?: 'maze' | 'answer';
  /** Defaults to `none`. */
  diagonals?: Diagonals;
  /** Its coordinates are preferred, and a visit order is held to its rules where no option says otherwise. */
  textbook?: TextbookId;
}

/** A maze, with the moves that an answer may make in it. */
export type Ground = Maze & Moves;

export const hasDiagonals = ({ diagonals = 'none' }: Pick<Moves, 'diagonals'>): boolean =>
  diagonals !== 'none';

/** Checks the options too. */
export function groundOf(maze: Maze, options: AnswerOptions): Ground {
  expectObject('options', options);
  if (options.coordinates !== undefined) oneOf('coordinates', options.coordinates, COORDINATES);
  if (options.endpoints !== undefined) oneOf('endpoints', options.endpoints, ['maze', 'answer']);
  if (options.diagonals !== undefined) oneOf('diagonals', options.diagonals, DIAGONALS);
  if (options.textbook !== undefined) oneOf('textbook', options.textbook, TEXTBOOK_IDS);
  if (hasDiagonals(options) && !isSquare(maze)) throw argumentError('needs-squares', { name: 'diagonals' });
  return { ...maze, diagonals: options.diagonals };
}

export function checkAnswerLength(length: number): void {
  if (length > MAX_ANSWER_BYTES) throw answerError('answer-too-long', { mebibytes: MAX_ANSWER_BYTES >> 20 });
}

/** A debugging run may print a list at every step, so only the first and the last ones are weighed. */
const MOST_PARTS = 20;

/** In the order of their last lines. */
export function partsOf(maze: Ground, answer: PathAnswer): Part[] {
  if (typeof answer === 'string') {
    checkAnswerLength(answer.length);
    const whole = tidy(answer);
    // Drawings and the names of moves are those of squares.
    const drawings = isSquare(maze) ? drawnParts(maze, whole) : [];
    const drawn = new Set(drawings.flatMap(({ lines }) => lines));
    const source = singleSpaced(whole);
    const written = writtenParts(
      source,
      (index) => drawn.has(source.numberOf(index)),
      hasDiagonals(maze),
    ).filter(({ form }) => form !== 'moves' || isSquare(maze));
    const lastLine = ({ lines }: Part) => lines[lines.length - 1];
    const all = [...written, ...drawings.filter(({ choices }) => choices.length > 0)].sort(
      (a, b) => lastLine(a) - lastLine(b),
    );
    const main = all.filter((part) => !isAside(part));
    const kept = new Set([...all.filter(isAside).slice(-4), ...main.slice(0, 4), ...main.slice(-MOST_PARTS)]);
    return all.filter((part) => kept.has(part));
  }
  if (hasMarks(answer)) {
    expectList('answer.marks', answer.marks);
    const marks = Uint32Array.from(answer.marks, (cell) =>
      wholeNumber('answer.marks', cell, 0, maze.walls.length - 1),
    );
    return [{ form: 'drawing', lines: [], choices: [{ marks }] }];
  }
  expectList('answer', answer);
  const values = answer as ArrayLike<unknown>;
  const width = typeof values[0] === 'number' ? 1 : 2;
  const numbers = width === 1 ? Array.from(values, integer) : Array.from(values, pairOf).flat();
  return [{ form: 'cells', lines: [], lists: [{ numbers, width }] }];
}

/** Why an answer has nothing to check. */
export const nothingIn = (answer: PathAnswer, code: 'no-answer' | 'no-coordinates'): MazeError =>
  answerError(typeof answer === 'string' && TURNS.test(answer) ? 'relative-moves' : code, {});

const hasMarks = (answer: unknown): answer is Exclude<PathAnswer, Answer> =>
  typeof answer === 'object' && answer !== null && 'marks' in answer;

function expectList(name: string, value: unknown): void {
  const isList = Array.isArray(value) || value instanceof Uint32Array || value instanceof Int32Array;
  expectType(name, value, 'string | number[] | number[][]', isList);
}

const integer = (value: unknown) => wholeNumber('answer', value, -(2 ** 32), 2 ** 32);

function pairOf(pair: unknown): number[] {
  expectType('answer[]', pair, '[number, number]', Array.isArray(pair) && pair.length === 2);
  return Array.from(pair as unknown[], integer);
}

export const positionOf = (size: Size, cell: number) => ({ row: rowOf(size, cell), col: colOf(size, cell) });

export function withFirst(cell: number, cells: Int32Array): Int32Array {
  const longer = new Int32Array(cells.length + 1);
  longer[0] = cell;
  longer.set(cells, 1);
  return longer;
}
