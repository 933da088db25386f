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
export const scattered = fc.tuple(side, side).chain(([rows, cols]) => {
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

const POINTS = ['N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'NW'];
export const compassOrder = fc.shuffledSubarray(POINTS, { minLength: 8 }).map((points) => points.join());

export const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });

/** The moves allowed, and an order that suits them. */
export const moveRules = fc.oneof(
  fc.record({ diagonals: fc.constantFrom(undefined, 'none'), order: maybe(order) }),
  fc.record({ diagonals: fc.constantFrom('clear', 'any'), order: maybe(fc.oneof(order, compassOrder)) }),
);

/** The same mazes with other goals: one, a few, or more than an estimate asks one by one. */
export const withAnyGoals = (mazes) =>
  fc
    .tuple(mazes, fc.array(fc.nat(), { minLength: 12, maxLength: 12 }), fc.constantFrom(1, 1, 1, 3, 12))
    .map(([maze, picks, count]) => {
      const open = [...maze.walls.keys()].filter((cell) => maze.walls[cell] < 128);
      return { ...maze, goals: picks.slice(0, count).map((pick) => open[pick % open.length]) };
    });

/** Blocks and thin walls together. */
const mixed = fc.tuple(scattered, fc.array(fc.nat(), { maxLength: 30, size: 'max' })).map(([maze, picks]) => {
  const walls = maze.walls.slice();
  for (const pick of picks) {
    const cell = (pick >> 1) % walls.length;
    const [wall, next, facing] = pick & 1 ? [2, cell + 1, 8] : [4, cell + maze.cols, 1];
    if (walls[cell] & wall) continue;
    walls[cell] |= wall;
    walls[next] |= facing;
  }
  return { ...maze, walls };
});

const palette = fc.constantFrom(
  [0],
  [0, 1],
  [0, 1, 2, 5],
  [2, 3],
  [1, 2, 3, 4, 5, 6, 7, 8, 9],
  [1, 127],
  [0, 7, 300, 65_535],
);

/** Any square maze, half the time with costs. */
export const costedMaze = fc
  .tuple(withAnyGoals(fc.oneof(anyMaze, mixed)), maybe(palette), fc.integer({ min: 1, max: 2 ** 30 }))
  .map(([maze, palette, state]) => {
    const draw = () => palette[(state = (state * 48_271) % 2_147_483_647) % palette.length];
    return palette ? { ...maze, costs: Uint16Array.from(maze.walls, draw) } : maze;
  });
