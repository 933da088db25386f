import fc from 'fast-check';
import { expect, it } from 'vitest';
import { check, order, seed } from '../../testing/arbitrary.js';
import { settled } from '../../solvers/rules.js';
import {
  faultsOf,
  plainBfs,
  plainFrontierSearch,
  recursiveDfs,
  shortestMoves,
} from '../../testing/reference.js';
import { puzzleMazes } from '../puzzles/puzzles.js';
import { worksheetFor } from './worksheet.js';

const traceMaze = (settings, student) => worksheetFor(settings, student)?.maze ?? null;

const rules = { algorithm: 'dfs', order: 'DRLU' };
const SETTINGS = { rows: 5, cols: 5, rules, steps: [19, 20], seed: 77, method: 2 };
const REFERENCES = { dfs: recursiveDfs, bfs: plainBfs };

// A teacher may print the keys long after the sheets, so these values may never change.
it('a seed gives the same set as ever', () => {
  const puzzles = puzzleMazes({ rows: 9, cols: 9 }, 'backtracker', 77, 2);
  const traces = ['甲', '\n1'].map((student) => traceMaze({ ...SETTINGS, method: 1 }, student));
  expect([...puzzles, ...traces].map(({ recipe }) => recipe.seed)).toEqual([
    399459669, 2199822099, 1652186231, 2520315063,
  ]);
  const byMethod2 = ['dfs', 'bfs'].map((algorithm) =>
    traceMaze({ ...SETTINGS, rules: { ...rules, algorithm } }, '甲'),
  );
  expect(byMethod2.map(({ recipe, start, goals }) => [recipe.seed, recipe.loops, start, ...goals].join()))
    .toMatchInlineSnapshot(`
    [
      "2934255917,0.2,9,11",
      "637850247,0.2,18,2",
    ]
  `);
});

it('puzzles differ even where there are few to draw from', () => {
  const mazes = puzzleMazes({ rows: 4, cols: 4 }, 'binary-tree', 1, 200);
  expect(new Set(mazes.map(({ walls }) => walls.join())).size).toBe(200);
});

it('every size, length, order, seed and name gets a fair maze', () => {
  const side = fc.integer({ min: 5, max: 8 });
  const steps = fc.integer({ min: 12, max: 38 }).map((fewest) => [fewest, fewest + Math.floor(fewest / 10)]);
  const anySettings = fc.record({
    rows: side,
    cols: side,
    rules: fc.record({ algorithm: fc.constantFrom('dfs', 'bfs'), order }),
    steps,
    seed,
  });
  check(
    fc.property(anySettings, fc.string(), (settings, name) => {
      const { rules, steps } = settings;
      const maze = traceMaze({ ...settings, method: 2 }, name);
      const { length } = REFERENCES[rules.algorithm](maze, rules.order).states;
      expect([faultsOf(maze, 'any'), length >= steps[0], length <= steps[1]]).toEqual([[], true, true]);
      const { path, visited } = recursiveDfs(maze, rules.order);
      expect(visited.length).toBeGreaterThan(path.length);
      expect(shortestMoves(maze)).toBeGreaterThanOrEqual(3);
    }),
    300,
  );
});

it('at the defaults, a class of 60 rarely holds two equal keys', () => {
  const keysOfClass = (seed) =>
    Array.from({ length: 60 }, (_, student) => {
      const maze = traceMaze({ ...SETTINGS, rules: { algorithm: 'bfs' }, seed }, `s${student}`);
      return plainBfs(maze, 'DLRU').states.join(' ');
    });
  const classes = Array.from({ length: 30 }, (_, seed) => new Set(keysOfClass(seed)).size);
  expect(classes.filter((size) => size < 60).length).toBeLessThanOrEqual(3);
});

it.each(
  ['yan', 'cs50', 'cs188'].flatMap((textbook) =>
    ['dfs', 'bfs'].map((algorithm) => ({ algorithm, textbook })),
  ),
)('a worksheet under %j has a trace of the length asked for', (rules) => {
  const maze = traceMaze({ rows: 5, cols: 5, rules, steps: [19, 21], seed: 3, method: 2 }, 'a');
  const own = settled(rules);
  const { states } = own.pushes === 'all' ? plainFrontierSearch(maze, own) : recursiveDfs(maze, own.order);
  expect([19, 20, 21]).toContain(states.length);
});
