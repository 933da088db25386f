import fc from 'fast-check';
import { expect, it } from 'vitest';
import { inspect } from '../inspect/inspect.js';
import { isBlocked } from '../maze/grid.js';
import { validMaze } from '../maze/validate.js';
import { solve } from '../solvers/solve.js';
import { check } from '../testing/arbitrary.js';
import { generate } from './generate.js';
import { LAYOUTS } from './layouts.about.js';

const side = fc.integer({ min: 2, max: 24 });
const options = fc.record({
  rows: side,
  cols: side,
  seed: fc.nat(),
  layout: fc.constantFrom(...LAYOUTS),
  density: fc.constantFrom(0, 0.3, 0.6),
  terrain: fc.boolean(),
});

it('every layout is valid, solvable and fixed by its seed, and terrain moves no wall', () => {
  check(
    fc.property(options, (given) => {
      const maze = generate(given);
      const { costs, ...plain } = maze;
      validMaze(maze);
      expect(solve(maze).path.length).toBeGreaterThan(1);
      expect(generate(given)).toEqual(maze);
      expect(plain).toEqual(generate({ ...given, terrain: false }));
      expect(maze.recipe !== undefined).toBe(given.layout === 'walls');
      if (!costs) return;
      expect(costs.every((cost) => cost >= 1 && cost <= 9)).toBe(true);
      expect([given.terrain, costs[maze.start], costs[maze.goals[0]]]).toEqual([true, 1, 1]);
    }),
  );
});

it('blocks are the generator’s maze as tiles', () => {
  const [tiles, thin] = [
    generate({ rows: 15, cols: 20, seed: 4, layout: 'blocks' }),
    generate({ rows: 7, cols: 10, seed: 4 }),
  ];
  expect([tiles.rows, tiles.cols, inspect(tiles).loops]).toEqual([15, 21, 0]);
  expect(solve(tiles).path.length).toBe(2 * solve(thin).path.length - 1);
  expect(generate({ rows: 2, cols: 4096, layout: 'blocks' })).toMatchObject({ rows: 5, cols: 4095 });
});

it('obstacles are as dense as asked, and terrain is smooth and uses every cost', () => {
  const { walls } = generate({ rows: 100, cols: 100, seed: 1, layout: 'obstacles', density: 0.2 });
  expect(walls.filter(isBlocked).length / walls.length).toBeCloseTo(0.2, 1);
  const { costs } = generate({ rows: 100, cols: 100, seed: 1, layout: 'field', terrain: true });
  expect(new Set(costs).size).toBe(9);
  expect(costs.filter((cost, cell) => Math.abs(cost - costs[cell + 100]) > 2).length).toBeLessThan(100);
});

it.each([{ layout: 'caves' }, { density: 0.7 }, { density: NaN }, { terrain: 'yes' }])(
  'refuses %o',
  (bad) => {
    expect(() => generate(bad)).toThrow(Object.keys(bad)[0]);
  },
);
