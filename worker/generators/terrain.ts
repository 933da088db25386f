import { isBlocked, type Size } from '../maze/grid.js';
import type { Maze } from '../maze/maze.js';
import { Random, TERRAIN_STREAM } from '../maze/random.js';

const DEAREST = 9;
/** The shares of the range of heights below which all is meadow, and above which all is swamp. */
const [MEADOW, SWAMP] = [0.35, 0.85];

/** Adds value noise: random heights a `span` apart, eased between. */
function addNoise(
  heights: Float32Array,
  { rows, cols }: Size,
  span: number,
  weight: number,
  random: Random,
): void {
  const width = Math.ceil(cols / span) + 1;
  const knots = Float32Array.from(
    { length: width * (Math.ceil(rows / span) + 1) },
    () => random.below(1024) * weight,
  );
  const eased = Float64Array.from(
    { length: span },
    (_, at) => (at / span) * (at / span) * (3 - (2 * at) / span),
  );
  for (let row = 0; row < rows; row++) {
    const above = Math.floor(row / span) * width;
    const at = (knot: number) =>
      knots[above + knot] + (knots[above + width + knot] - knots[above + knot]) * eased[row % span];
    for (let knot = 0, col = 0; col < cols; knot++) {
      const [left, right] = [at(knot), at(knot + 1)];
      for (let along = 0; along < span && col < cols; along++, col++)
        heights[row * cols + col] += left + (right - left) * eased[along];
    }
  }
}

/** The maze with smooth patches of costs from 1 to 9. Blocks and endpoints cost 1. */
export function withTerrain(maze: Maze, seed: number): Maze {
  const { rows, cols, walls } = maze;
  const random = new Random(seed, TERRAIN_STREAM);
  // Patches grow more slowly than the maze, so that a larger one also has more of them.
  const span = Math.max(2, Math.round(1.2 * Math.sqrt(Math.max(rows, cols))), Math.max(rows, cols) >> 4);
  const heights = new Float32Array(walls.length);
  addNoise(heights, maze, span, 3, random);
  addNoise(heights, maze, Math.max(2, span >> 1), 1, random);

  let [low, high] = [Infinity, 0];
  for (let cell = 0; cell < heights.length; cell++) {
    if (heights[cell] < low) low = heights[cell];
    if (heights[cell] > high) high = heights[cell];
  }
  const costs = new Uint16Array(walls.length).fill(1);
  for (let cell = 0; cell < costs.length; cell++) {
    const depth = ((heights[cell] - low) / (high - low) - MEADOW) / (SWAMP - MEADOW);
    if (depth > 0 && !isBlocked(walls[cell]))
      costs[cell] = Math.min(DEAREST, 1 + Math.round(depth * (DEAREST - 1)));
  }
  for (const cell of [maze.start, ...maze.goals]) costs[cell] = 1;
  return costs.some((cost) => cost !== 1) ? { ...maze, costs } : maze;
}
