/** Looks outside the grid for a second maze, or for rows that a blank line cut off. */
import type { Note } from '../../maze/errors.js';
import type { Lines } from '../text/lines.js';
import { fewNumbersIn } from '../text/margins.js';
import { leftOut, type Stretch } from '../text/stretches.js';
import { formatNote } from '../wording.js';
import { isTerminator, sampleOf } from './line-kinds.js';
import type { RowShape } from './row-shape.js';
import { isSizeLine } from './stated-rows.js';

/** `isComplete` says that the grid has as many rows as its header announces. */
export function rowsLeftOut(lines: Lines, grid: Stretch, shape: RowShape, isComplete: boolean): Note[] {
  const notes = leftOut(
    lines,
    grid,
    (line, next) => shape.resembles(line, next) && !(isComplete && isAfterword(line, shape)),
  );
  if (notes.length > 0) return notes;
  const index = secondGrid(lines, grid, shape) ?? (isComplete ? undefined : sparseRow(lines, grid, shape));
  return index === undefined ? [] : [formatNote('line-left-out', { line: lines.numberOf(index) })];
}

/** A terminator or two endpoints, rather than one more row of squares. */
function isAfterword(line: string, shape: RowShape): boolean {
  const numbers = fewNumbersIn(line) ?? [];
  return isTerminator(line) || (numbers.length === 4 && Math.max(...numbers) > (shape.cells === 4 ? 3 : 1));
}

/** The first row of another grid that has a size above it. */
function secondGrid(lines: Lines, { first, last, step }: Stretch, shape: RowShape): number | undefined {
  for (let index = step; index < lines.count; index++) {
    if ((index >= first && index <= last) || !isSizeLine(lines, index - step)) continue;
    const line = lines.at(index);
    if (shape.knows(line) && !isAfterword(line, shape)) return index;
  }
  return undefined;
}

/** Trimming turns a row of floor into a blank line, which must not cut an unwalled grid in two unnoticed. */
function sparseRow(
  lines: Lines,
  { first, last, step: spacing }: Stretch,
  shape: RowShape,
): number | undefined {
  for (const [edge, step] of [
    [first, -1],
    [last, 1],
  ]) {
    const beyond = lines.skipBlank(edge + step, step);
    const isWalled = /^(\S)\1\1/.test(sampleOf(lines.at(edge))) && lines.at(edge).length >= shape.rawWidth;
    const touches = beyond === edge + step && spacing === 2;
    if ((touches || !isWalled) && shape.couldBeSparseRow(lines.at(beyond))) return beyond;
  }
  return undefined;
}
