/** Finds the stretch of lines that holds a drawing or a grid. */
import type { Note } from '../../maze/errors.js';
import { MAX_SIDE } from '../../maze/limits.js';
import { formatError, formatNote } from '../wording.js';
import type { Lines } from './lines.js';

/** Far more than any drawing within the limits has, with whatever was printed after it. */
const MAX_LINES = 1_000_000;
/** A line on its own is more often a rule or an answer than a maze. */
const LONE_LINE_SHARE = 0.1;

/** Lines `first` to `last`. A `step` of 2 means that a blank line follows each. */
export interface Stretch {
  first: number;
  last: number;
  step: number;
}

export const lengthOf = ({ first, last, step }: Stretch): number => (last - first) / step + 1;
export const indexesOf = (run: Stretch): number[] =>
  Array.from({ length: lengthOf(run) }, (_, at) => run.first + at * run.step);

/** How much each line looks like part of a maze. Zero breaks a run. */
export function weigh(lines: Lines, weightOf: (line: string) => number): Float32Array {
  if (lines.count > MAX_LINES) throw formatError('too-big', { max: MAX_SIDE }, lines.place(MAX_LINES));
  return new Float32Array(lines.count).map((_, index) =>
    lines.isBlank(index) ? 0 : weightOf(lines.at(index)),
  );
}

export function heaviestRun(lines: Lines, weights: Float32Array): Stretch | null {
  let best: Stretch | null = null;
  let bestWeight = 0;
  for (const step of [1, 2]) {
    for (let first = 0; first < lines.count; first++) {
      if (weights[first] === 0) continue;
      let last = first;
      let weight = weights[first];
      while (weights[last + step] > 0 && (step === 1 || (weights[last + 1] === 0 && lines.isBlank(last + 1))))
        weight += weights[(last += step)];
      if (last === first) weight *= LONE_LINE_SHARE;
      if (weight > bestWeight) [best, bestWeight] = [{ first, last, step }, weight];
      first = last;
    }
  }
  return best;
}

/** Says so if there is other text than lines `first` to `last`. */
export function skippedText(lines: Lines, first: number, last: number): Note[] {
  if (lines.skipBlank(0) >= first && lines.skipBlank(last + 1) >= lines.count) return [];
  return [formatNote('text-skipped', { first: lines.numberOf(first), last: lines.numberOf(last) })];
}

/** Warns of the first line outside a run that looks as if it belonged in one. */
export function leftOut(
  lines: Lines,
  { first, last }: Stretch,
  looksLikeRow: (line: string, next: string) => boolean,
): Note[] {
  for (let index = 0; index < lines.count; index++) {
    if ((index >= first && index <= last) || lines.isBlank(index)) continue;
    if (looksLikeRow(lines.at(index), lines.at(index + 1)))
      return [formatNote('line-left-out', { line: lines.numberOf(index) })];
  }
  return [];
}

export function commonDivisor(a: number, b: number): number {
  while (b !== 0) [a, b] = [b, a % b];
  return a;
}
