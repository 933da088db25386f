import { isBlocked } from '../../../worker/maze/grid.js';
import { hasThinWalls } from '../../../worker/maze/square-faults.js';
import type { Scene } from '../scene.js';

const known = new WeakMap<Uint8Array, [revision: number | undefined, answer: boolean]>();

function hasBlockOnBorder({ rows, cols, cells }: Scene): boolean {
  for (let row = 0; row < rows; row++)
    for (let col = 0; col < cols; col += row % (rows - 1) ? cols - 1 || 1 : 1)
      if (isBlocked(cells[row * cols + col])) return true;
  return false;
}

/** Whether a square maze has thin walls and a block on its border. No step of a run changes that. */
export function hasOutline(scene: Scene): boolean {
  let last = known.get(scene.cells);
  if (!last || last[0] !== scene.revision)
    known.set(
      scene.cells,
      (last = [scene.revision, hasBlockOnBorder(scene) && hasThinWalls({ ...scene, walls: scene.cells })]),
    );
  return last[1];
}
