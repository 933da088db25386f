import type { About } from '../../../worker/steps/about.js';

/** The step to put into words. Cells are written out, as in `(3,4)`. */
export interface At {
  cell: string;
  /** The cell that the step's way leads to, or empty. */
  other: string;
  /** The cell's key, or the number of waves done. */
  value: string;
}

/** A line of pseudo-code and, if steps light it, the sentence for such a step. */
export type LineWords = readonly [code: string, says?: (at: At) => string];

type LinesOf<A extends About> = {
  [Line in A['code'][number] as Line[0]]: Line['length'] extends 2 ? readonly [string] : Required<LineWords>;
};

export interface AlgorithmWords<Lines = Record<string, LineWords>> {
  name: string;
  /** What it guarantees and what it costs. */
  note: string;
  lines: Lines;
}

/** The words for a table of algorithms. The compiler checks that no line and no sentence is missing. */
export type WordsFor<Table extends Record<string, About>> = {
  [Id in keyof Table]: () => AlgorithmWords<LinesOf<Table[Id]>>;
};
