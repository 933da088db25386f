import { generate } from '../generators/generate.js';
import type { Size } from '../maze/grid.js';
import type { GeneratorId } from '../maze/ids.js';
import type { Maze } from '../maze/maze.js';
import { Random, WORKSHEET_STREAM } from '../maze/random.js';

/** Different mazes from one seed, the same in every version. A longer set begins with the shorter one. */
export function puzzleMazes(
  { rows, cols }: Size,
  algorithm: GeneratorId,
  seed: number,
  count: number,
): Maze[] {
  const random = new Random(seed, WORKSHEET_STREAM);
  const mazes = new Map<string, Maze>();
  // A tiny grid may not have enough different mazes.
  for (let tries = 0; mazes.size < count && tries < 100 * count; tries++) {
    const maze = generate({ rows, cols, algorithm, seed: random.bits() >>> 0 });
    const walls = maze.walls.join('');
    if (!mazes.has(walls)) mazes.set(walls, maze);
  }
  return [...mazes.values()];
}
