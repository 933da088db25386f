import fc from 'fast-check';
import { generate } from '../generators/generate.js';
import { GENERATOR_IDS } from '../maze/ids.js';
import { tileMaze } from './reference.js';

export const check = (property, numRuns = 100) => fc.assert(property, { seed: 20_24, numRuns });

export const side = fc.integer({ min: 2, max: 14 });
export const seed = fc.integer({ min: 0, max: 2 ** 32 - 1 });
export const order = fc.shuffledSubarray([...'UDLR'], { minLength: 4 }).map((letters) => letters.join(''));

export const generateOptions = fc.record({
  rows: side,
  cols: side,
  seed,
  algorithm: fc.constantFrom(...GENERATOR_IDS),
  loops: fc.constantFrom(0, 0.3, 1),
});

/** Scattered blocks, which give rooms, islands and sealed areas, with one to three goals. */
const scattered = fc.tuple(side, side).chain(([rows, cols]) => {
  const cell = fc.nat(rows * cols - 1);
  const tiles = fc.array(fc.constantFrom(...'..#'), { minLength: rows * cols, maxLength: rows * cols });
  return fc
    .tuple(tiles, cell, fc.array(cell, { minLength: 1, maxLength: 3 }))
    .map(([drawn, start, goals]) => {
      const symbols = drawn.map((tile, at) => (goals.includes(at) ? 'B' : tile));
      symbols[start] = goals.includes(start) ? '*' : 'A';
      return tileMaze(
        ...Array.from({ length: rows }, (_, row) => symbols.slice(row * cols, (row + 1) * cols).join('')),
      );
    });
});

export const anyMaze = fc.oneof(generateOptions.map(generate), scattered);

/** The rules of a search that takes a cell and adds all its neighbours. */
export const frontierRules = fc.record({
  algorithm: fc.constantFrom('dfs', 'bfs'),
  order,
  pushes: fc.constant('all'),
  marking: fc.constantFrom('push', 'pop'),
  stop: fc.constantFrom('found', 'taken', 'never'),
});
