import { argumentError, wholeNumber } from '../arguments.js';
import { isSquare, type Grid } from '../grid.js';
import { MAX_RINGS, MAX_SHAPED_CELLS, MIN_GENERATED_SIDE } from '../limits.js';
import { polarSize } from './polar.js';

/** Throws a MazeError for a size that the grid cannot have, before any table is made for it. */
export function checkSize(grid: Grid): void {
  const { rows, cols } = grid;
  if (grid.grid === 'polar') {
    const due = polarSize(wholeNumber('rows', rows, MIN_GENERATED_SIDE, MAX_RINGS)).cols;
    if (cols !== due) throw argumentError('wrong-ring-size', { rows, cols: due });
  } else if (!isSquare(grid) && rows * cols > MAX_SHAPED_CELLS)
    throw argumentError('shape-too-large', { count: MAX_SHAPED_CELLS });
}
