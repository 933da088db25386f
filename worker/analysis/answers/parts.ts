/** What a program's output falls into: lists of cells, moves, drawings, and the word that there is no path. */
import type { MazeError } from '../../maze/errors.js';
import type { SpeltMoves } from './diagonal-moves.js';
import type { Signs } from './evidence.js';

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
  isGuess?: boolean;
  /** It is printed as a set, or sorted, so its order may mean nothing. */
  mayBeSet?: boolean;
  against?: Signs;
}

export type Part = { label?: Label; lines: number[] } & (
  | { form: 'cells'; lists: NumberList[]; fault?: MazeError }
  | ({ form: 'moves' } & SpeltMoves)
  | { form: 'drawing'; choices: { marks: Uint32Array; against?: Signs }[] }
  | { form: 'no-path' }
);

/** A cell on its own, or a list that is called something else, is taken only if there is nothing better. */
export const isAside = (part: Part): boolean =>
  part.label === 'aside' ||
  (part.form === 'cells' &&
    !part.label &&
    !part.fault &&
    part.lists.every(({ numbers, width }) => numbers.length <= width));
