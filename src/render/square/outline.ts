import { BLOCKED, isBlocked } from '../../../worker/maze/grid.js';
import type { Scene } from '../scene.js';

const known = new WeakMap<Uint8Array, [revision: number | undefined, answer: boolean]>();

function hasBlockOnBorder({ rows, cols, cells }: Scene): boolean {
  for (let row = 0; row < rows; row++)
    for (let col = 0; col < cols; col += row % (rows - 1) ? cols - 1 || 1 : 1)
      if (isBlocked(cells[row * cols + col])) return true;
  return false;
}

/** The first cell of a row has a wall to its left, and one of the first row has a wall above, so those are left out. */
function hasThinWall({ rows, cols, cells }: Scene): boolean {
  for (let row = 0, cell = 0; row < rows; row++)
    for (let col = 0; col < cols; col++, cell++) {
      const bits = cells[cell];
      if (bits & BLOCKED) continue;
      if ((row && bits & 1 && cells[cell - cols] < BLOCKED) || (col && bits & 8 && cells[cell - 1] < BLOCKED))
        return true;
    }
  return false;
}

/** Whether a square maze has thin walls and a block on its border. No step of a run changes that. */
export function hasOutline(scene: Scene): boolean {
  let last = known.get(scene.cells);
  if (!last || last[0] !== scene.revision)
    known.set(scene.cells, (last = [scene.revision, hasBlockOnBorder(scene) && hasThinWall(scene)]));
  return last[1];
}
