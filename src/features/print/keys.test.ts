import { expect, it } from 'vitest';
import { distancesFromStart } from '../../../worker/solvers/explore.js';
import { generate } from '../../../worker/generators/generate.js';
import { isBlocked } from '../../../worker/maze/grid.js';
import { solve } from '../../../worker/solvers/solve.js';
import { tileMaze } from '../../../worker/testing/reference.js';
import { geometryOf } from '../../render/geometry.js';
import { wholeLayout } from '../../render/layout.js';
import { distance } from '../../render/points.js';
import { sceneOf } from '../../render/scene.js';
import { calloutsOf, withRoomFor } from './callouts.js';
import { moveLetters } from './move-letters.js';
import { hasOtherShortestPath } from './other-paths.js';

it.each(['square', 'triangle', 'weave'])(
  'the letters for a turned %s maze are its moves on the page',
  (grid) => {
    const maze = generate({ grid, rows: 6, cols: 30, seed: 4 });
    const { path } = solve(maze);
    const geometry = geometryOf(maze);
    const onPage = Array.from(path.subarray(1), (cell, at) => {
      const [from, to] = [geometry.centre(path[at]), geometry.centre(cell)];
      // A quarter turn clockwise takes right to down, and down to left.
      const [right, down] = [from.y - to.y, to.x - from.x];
      return Math.abs(down) > Math.abs(right) ? 'UD'[Number(down > 0)] : 'LR'[Number(right > 0)];
    });
    expect(moveLetters(maze, path, true).join('').toUpperCase()).toBe(onPage.join(''));
  },
);

it.each([
  ['a corridor', ['A.B'], false],
  ['a loop with one short side', ['A.B', '.#.', '...'], false],
  ['a loop with two equal sides', ['A..#', '.#.#', '...B'], true],
  ['two goals equally near', ['B.A.B'], true],
  ['a nearer goal', ['BA.B'], false],
  ['no path', ['A#B'], false],
])('%s: the key has a rival, or not', (_, rows, expected) => {
  const maze = tileMaze(...rows);
  expect(hasOtherShortestPath(maze, solve(maze).path, distancesFromStart(maze))).toBe(expected);
});

const DISC = Uint8Array.from({ length: 3600 }, (_, cell) =>
  Number(Math.hypot((cell % 60) - 29.5, Math.floor(cell / 60) - 29.5) < 30),
);

it.each([
  ['an outline', { rows: 60, cols: 60, mask: DISC }],
  ['hexagons', { grid: 'hex', rows: 60, cols: 60 }],
  ['rings', { grid: 'polar', rows: 30 }],
])('large letters for %s cover no cell, and lie inside the picture', (_, options) => {
  const maze = generate({ ...options, seed: 1 });
  const geometry = geometryOf(maze);
  const callouts = calloutsOf(sceneOf(maze), 2);
  const { left, top, width, height } = withRoomFor(callouts, wholeLayout(maze, 1));
  const cells = [...maze.walls.keys()].filter((cell) => !isBlocked(maze.walls[cell]));
  expect(callouts.map(({ letter }) => letter)).toEqual(['A', 'B']);
  for (const { centre, radius } of callouts) {
    expect(cells.filter((cell) => distance(geometry.centre(cell), centre) < radius)).toEqual([]);
    const [x, y] = [left + centre.x, top + centre.y];
    expect(Math.min(x, y, width - x, height - y)).toBeGreaterThanOrEqual(radius);
  }
});

it('cells that are large enough need no second letter', () => {
  expect(calloutsOf(sceneOf(generate({ rows: 15, cols: 15, seed: 1 })), 12)).toEqual([]);
});
