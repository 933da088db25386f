/** Finds the runs of lines that may hold a drawing or a grid. */
import type { Note } from '../../maze/errors.js';
import { formatNote } from '../wording.js';
import type { Source } from './source.js';

/** Far more than any drawing within the limits has, with whatever was printed after it. */
const MAX_LINES = 1_000_000;
/** A line on its own is more often a rule or an answer than a maze. */
const LONE_LINE_SHARE = 0.1;

export interface LineRun {
  first: number;
  last: number;
}

export const range = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, at) => first + at);

/** The runs of lines that have some weight and go together, the heaviest first. */
export function heaviestRuns(
  source: Source,
  weightOf: (line: string) => number,
  goTogether: (a: string, b: string) => boolean = () => true,
): LineRun[] {
  if (source.count > MAX_LINES) source.checkSide(source.count, MAX_LINES);
  const runs: (LineRun & { weight: number })[] = [];
  for (let index = 0; index < source.count; index++) {
    const [weight, run] = [weightOf(source.at(index)), runs.at(-1)];
    if (weight === 0) continue;
    if (run?.last === index - 1 && goTogether(source.at(index - 1), source.at(index)))
      Object.assign(run, { last: index, weight: run.weight + weight });
    else runs.push({ first: index, last: index, weight });
  }
  for (const run of runs) if (run.first === run.last) run.weight *= LONE_LINE_SHARE;
  return runs.sort((a, b) => b.weight - a.weight);
}

/** Names the first line outside a run that looks like part of a maze, if there is one. */
export function leftOutNotes(
  source: Source,
  { first, last }: LineRun,
  isAlike: (index: number) => boolean,
): Note[] {
  for (let index = 0; index < source.count; index++)
    if ((index < first || index > last) && isAlike(index))
      return [formatNote('line-left-out', { line: source.numberOf(index) })];
  return [];
}

export function commonDivisor(a: number, b: number): number {
  while (b !== 0) [a, b] = [b, a % b];
  return a;
}
