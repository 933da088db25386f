import { generate } from '../../generators/generate.js';
import { unfitFor } from '../../generators/suits.about.js';
import type { Grid, Size } from '../../maze/grid.js';
import { GRID_IDS, type GeneratorId, type GridId } from '../../maze/ids.js';
import type { Maze } from '../../maze/maze.js';
import { Random, WORKSHEET_STREAM } from '../../maze/random.js';
import { testFor, type Difficulty } from './difficulty.js';

export interface PuzzleKind {
  shape?: GridId | 'mixed';
  difficulty?: Difficulty | 'any';
}

/** A row of triangles is this much taller than a column of them is wide, shared between the two. */
const TRIANGLE_STRETCH = 1.316;

/** Each shape that the generator can build, with about the cells and the proportions of the square maze. */
function mixedGrids({ rows, cols }: Size, algorithm: GeneratorId): Grid[] {
  const sizes: Partial<Record<GridId, Partial<Size>>> = {
    triangle: { rows: Math.round(rows / TRIANGLE_STRETCH), cols: Math.round(cols * TRIANGLE_STRETCH) },
    polar: { rows: Math.ceil(Math.sqrt((rows * cols) / Math.PI)) },
  };
  return GRID_IDS.filter((grid) => !unfitFor(algorithm, grid)).map((grid) => ({
    grid,
    rows,
    cols,
    ...sizes[grid],
  }));
}

/** Different mazes from one seed, the same in every version. A longer set begins with the shorter one. */
export function puzzleMazes(
  { rows, cols }: Size,
  algorithm: GeneratorId,
  seed: number,
  count: number,
  { shape = 'square', difficulty = 'any' }: PuzzleKind = {},
): Maze[] {
  const random = new Random(seed, WORKSHEET_STREAM);
  const grids = shape === 'mixed' ? mixedGrids({ rows, cols }, algorithm) : [{ grid: shape, rows, cols }];
  const tests = grids.map((grid) =>
    difficulty === 'any' ? () => true : testFor(difficulty, grid, algorithm),
  );
  const mazes = new Map<string, Maze>();
  // A tiny grid may not have enough different mazes.
  for (let tries = 0; mazes.size < count && tries < 100 * count; tries++) {
    const turn = mazes.size % grids.length;
    const maze = generate({ ...grids[turn], algorithm, seed: random.bits() >>> 0 });
    if (!tests[turn](maze)) continue;
    const walls = maze.walls.join('');
    if (!mazes.has(walls)) mazes.set(walls, maze);
  }
  return [...mazes.values()];
}
