/** What a program's output falls into: lists of cells, moves, drawings, "no path", and a crash. */
import type { MazeError } from '../maze/errors.js';
import type { SpeltMoves } from './diagonal-moves.js';
import type { AnswerSigns } from './evidence.js';

/** What the words around a part call it. An aside is a queue, a parent, the start and the like. */
export type Label = 'path' | 'visits' | 'aside';

/** One way to take a part's numbers. */
export interface NumberList {
  numbers: ArrayLike<number>;
  /** How many numbers name a cell. */
  width: 1 | 2;
  /** The line of each cell, from 1. */
  lines?: ArrayLike<number>;
  /** The name that the first number of a cell was given, such as `x` or `row`. */
  axis?: string;
  /** The third number of each cell, where all have one. */
  thirds?: readonly number[];
  isGuess?: boolean;
  /** It is printed as a set, or sorted, so its order may mean nothing. */
  mayBeSet?: boolean;
  against?: AnswerSigns;
}

export type Part = {
  label?: Label;
  lines: number[];
  /** Dots or words stand where cells would, as in `(2,4) -> exit`. */
  mayBeCut?: boolean;
  /** Each cell comes with a verb, as in `Dequeued (0,1)`. */
  hasVerb?: boolean;
} & (
  | { form: 'cells'; lists: NumberList[]; fault?: MazeError }
  | ({ form: 'moves' } & SpeltMoves)
  | { form: 'drawing'; choices: { marks: Uint32Array; against?: AnswerSigns; isGuess?: boolean }[] }
  | { form: 'no-path' }
  | { form: 'crash'; error: string }
);

/** A cell on its own, or a list that is called something else, is taken only if there is nothing better. */
export const isAside = (part: Part): boolean =>
  part.label === 'aside' ||
  (part.form === 'cells' &&
    !part.label &&
    !part.fault &&
    part.lists.every(({ numbers, width }) => numbers.length <= width));
