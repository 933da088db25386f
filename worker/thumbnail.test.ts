import { expect, it } from 'vitest';
import { generate } from './generators/generate.js';
import { GRID_IDS } from './maze/ids.js';
import { neighbours } from './maze/neighbours.js';
import { thumbnailOf } from './thumbnail.js';

it.each(GRID_IDS)('a thumbnail of a large %s maze has its passages, as far as it reaches', (grid) => {
  const maze = generate({ grid, rows: 50, cols: 60, seed: 4 });
  const small = { grid, ...thumbnailOf(maze) };
  const original = (cell) => Math.floor(cell / small.cols) * maze.cols + (cell % small.cols);
  const held = [...small.walls.keys()].map(original);
  expect(small.walls.length).toBeLessThan(2000);
  for (const cell of small.walls.keys())
    expect(neighbours(small, cell).map(original)).toEqual(
      neighbours(maze, original(cell)).filter((next) => held.includes(next)),
    );
});

it('a large outline is shrunk whole', () => {
  const isInside = (row, col, side) => row < side / 2 || col >= side / 2;
  const maskOf = (side) =>
    Uint8Array.from({ length: side * side }, (_, cell) =>
      isInside(Math.floor(cell / side), cell % side, side),
    );
  const { rows, walls } = thumbnailOf(
    generate({ grid: 'hex', rows: 120, cols: 120, mask: maskOf(120), seed: 1 }),
  );
  expect(rows).toBe(60);
  expect(walls.map((bits) => bits < 128)).toEqual(maskOf(60));
});
