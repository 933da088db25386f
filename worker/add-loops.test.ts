import fc from 'fast-check';
import { expect, it } from 'vitest';
import { addLoops } from './add-loops.js';
import { generate, inspect, read, solve, write } from './index.js';
import { check, seed } from './testing/arbitrary.js';
import { tileMaze } from './testing/reference.js';

const RACE = ['dfs', 'bfs'].map((algorithm) => ({ algorithm, order: 'DRLU' }));

it.each([
  ['a generated maze', (maze) => maze],
  ['one with no recipe', (maze) => ({ ...maze, recipe: undefined })],
  ['a tile maze', (maze) => read(write(maze, 'tiles')).maze],
])('%s keeps its passages and its endpoints, and the two paths part', (_, prepare) => {
  check(
    fc.property(seed, (seed) => {
      const given = prepare({ ...generate({ rows: 8, cols: 9, seed }), start: 10, goals: [61] });
      const { maze, loops, pathsDiffer } = addLoops(given, RACE);
      expect([maze.start, maze.goals, inspect(maze).loops]).toEqual([given.start, given.goals, loops]);
      expect(maze.walls.filter((bits, cell) => bits & ~given.walls[cell])).toHaveLength(0);
      expect(solve(maze, RACE[0]).path).not.toEqual(solve(maze, RACE[1]).path);
      expect(pathsDiffer).toBe(true);
      if (maze.recipe)
        expect(generate({ rows: 8, cols: 9, seed, loops: maze.recipe.loops }).walls).toEqual(maze.walls);
    }),
    30,
  );
});

it('a corridor has no room for a loop', () => {
  expect(addLoops(tileMaze('A...B'), RACE)).toBeNull();
});
