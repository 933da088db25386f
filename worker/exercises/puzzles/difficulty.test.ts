import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { GRID_IDS } from '../../maze/ids.js';
import { neighbours } from '../../maze/neighbours.js';
import { solve } from '../../solvers/solve.js';
import { puzzleMazes } from './puzzles.js';

const SIZE = { rows: 10, cols: 12 };
const LEVELS = ['easy', 'medium', 'hard'];
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

function measure(maze) {
  const path = [...solve(maze).path];
  const openings = path.slice(0, -1).flatMap((cell) => neighbours(maze, cell));
  return { moves: path.length - 1, wrongTurns: openings.filter((cell) => !path.includes(cell)).length };
}

it.each(GRID_IDS.flatMap((shape) => ['backtracker', 'kruskal'].map((generator) => [shape, generator])))(
  'on %s by %s, each difficulty is harder than the last, whatever the seeds',
  (shape, generator) => {
    const sets = LEVELS.map((difficulty, seed) =>
      puzzleMazes(SIZE, generator, seed, 20, { shape, difficulty }).map(measure),
    );
    const efforts = sets.map((set) => set.map(({ moves, wrongTurns }) => moves + 3 * wrongTurns));
    expect(sets.map(({ length }) => length)).toEqual([20, 20, 20]);
    for (const level of [1, 2]) {
      expect(Math.min(...efforts[level])).toBeGreaterThan(Math.max(...efforts[level - 1]));
      for (const name of ['moves', 'wrongTurns']) {
        const [easier, harder] = [level - 1, level].map((own) => mean(sets[own].map((maze) => maze[name])));
        expect(harder).toBeGreaterThan(easier);
      }
    }
  },
);

it('a mixed set takes in turn the shapes that its generator can build', () => {
  const gridsBy = (generator) =>
    puzzleMazes(SIZE, generator, 1, 6, { shape: 'mixed' }).map(({ grid }) => grid);
  expect(gridsBy('kruskal')).toEqual([...GRID_IDS, 'square']);
  expect(gridsBy('wilson')).toEqual(['square', 'hex', 'triangle', 'polar', 'square', 'hex']);
});

it.each(LEVELS)('even the smallest mixed set of %s puzzles is full', (difficulty) => {
  expect(
    puzzleMazes({ rows: 4, cols: 4 }, 'backtracker', 1, 30, { shape: 'mixed', difficulty }),
  ).toHaveLength(30);
});

it('sets of every shape and difficulty are printed again as they were', () => {
  const digests = [...GRID_IDS, 'mixed'].map((shape) => {
    const mazes = ['any', ...LEVELS].flatMap((difficulty) =>
      puzzleMazes(SIZE, 'backtracker', 77, 6, { shape, difficulty }),
    );
    const text = JSON.stringify(
      mazes.map(({ grid, rows, cols, walls, start, goals }) => [grid, rows, cols, [...walls], start, goals]),
    );
    return `${shape} ${createHash('sha256').update(text).digest('hex').slice(0, 16)}`;
  });
  expect(digests).toMatchInlineSnapshot(`
    [
      "square a2664410dec12a17",
      "hex c4e1f3d2b41e66a1",
      "triangle 71804b4091c59730",
      "polar a475fedf966d8cdd",
      "weave ee5e586d29c08183",
      "mixed fa900ec191ca0f08",
    ]
  `);
});
