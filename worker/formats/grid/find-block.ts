/** The second stage: finds the lines that are the grid, by growing outwards from one that surely is. */
import type { Note } from '../../maze/errors.js';
import type { Lines } from '../text/lines.js';
import { fewNumbersIn, pairIn } from '../text/margins.js';
import { heaviestRun, indexesOf, weigh, type Stretch } from '../text/stretches.js';
import { rowsLeftOut } from './left-out.js';
import { isFloorRow, isIndexRow, isMoves, isProse, isRule, sampleOf } from './line-kinds.js';
import { RowShape } from './row-shape.js';
import { isSizeLine, statedRows } from './stated-rows.js';
import { acrossStrayBlanks } from './stray-blanks.js';

export interface Block extends Stretch {
  /** The lines that are rows. */
  indexes: number[];
  separator: string | null;
  notes: Note[];
}

/** Enough to keep a run going, too little to make it the grid. */
const SLIGHT = 0.01;
/** A number alone, or a step of a path such as `3: (1, 2)`. */
const COUNT_OR_STEP = /^\d\d?$|\(\d+, ?\d+\)/;

export function findBlock(lines: Lines): Block | null {
  const weights = weigh(lines, weightOf);
  for (let index = 1; index < lines.count; index++) {
    if (weights[index - 1] > 0 && isFloorRow(lines.at(index), lines.at(index - 1))) weights[index] = SLIGHT;
    // Grids that follow one another, each under its size, are weighed apart, and the largest is read.
    if (isSizeLine(lines, index)) weights[index] = 0;
  }
  const run = heaviestRun(lines, weights);
  if (!run) return null;
  const seed = lines.skipBlank(middleOf(run, weights), -1);
  if (isRule(lines.at(seed))) return null;

  const shape = new RowShape(lines, seed, run);
  const grow = (step: number) => {
    let index = seed;
    const canStep = () => run.step === 1 || lines.isBlank(index + step / 2);
    while (canStep() && shape.admits(index + step)) index += step;
    while (lines.at(index).trim() === '') index -= step;
    return index;
  };
  const grown = indexesOf({ first: grow(-run.step), last: grow(run.step), step: run.step });
  const joined = run.step === 1 ? acrossStrayBlanks(lines, grown) : grown;
  const heights = statedRows(lines, joined[0]);
  const indexes = upToStatedHeight(lines, joined, heights);
  const block = { first: indexes[0], last: indexes[indexes.length - 1], step: run.step };
  const notes = rowsLeftOut(lines, block, shape, heights.includes(indexes.length));
  return { ...block, indexes, separator: shape.separator, notes };
}

/** Numbers right under the last row that a header announces are no part of the grid. */
function upToStatedHeight(lines: Lines, indexes: number[], heights: number[]): number[] {
  const height = Math.max(...heights.filter((rows) => rows <= indexes.length));
  return height < indexes.length && height > 0 && fewNumbersIn(lines.at(indexes[height]))
    ? indexes.slice(0, height)
    : indexes;
}

function weightOf(line: string): number {
  if (isProse(line)) return 0;
  const sample = sampleOf(line);
  if (isRule(line) || isIndexRow(line)) return SLIGHT / 10;
  if (pairIn(line) || isMoves(line) || COUNT_OR_STEP.test(sample)) return SLIGHT * sample.length;
  // A judge's queries must not outweigh a small grid.
  return line.trim().length / ((fewNumbersIn(line)?.length ?? 0) > 2 ? 3 : 1);
}

function middleOf({ first, last, step }: Stretch, weights: Float32Array): number {
  let rest = weights.subarray(first, last + 1).reduce((sum, weight) => sum + weight, 0) / 2;
  let index = first;
  while (index < last && (rest -= weights[index]) > 0) index += step;
  return index;
}
