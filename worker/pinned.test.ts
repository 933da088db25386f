/** What release 1 gave, as digests. Links, worksheets and marking scripts rest on these, so they may never change. */
import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { checkVisitOrder, generate, solve, write } from './index.js';
import { GENERATOR_IDS } from './maze/ids.js';
import { startSearch } from './solvers/solve.js';
import { cellOf, opOf, REMOVE, TRACE } from './steps/step.js';
import { runToEnd } from './steps/writer.js';
import { tileMaze } from './testing/reference.js';

const digest = (value) =>
  createHash('sha256')
    .update(JSON.stringify(value, (_, part) => (ArrayBuffer.isView(part) ? [...part] : part)))
    .digest('hex')
    .slice(0, 12);

/** Open ground with scattered blocks, and one goal, a few or many. */
function field(seed) {
  const bytes = createHash('shake256', { outputLength: 19 * 23 })
    .update(String(seed))
    .digest();
  const tiles = Array.from(bytes, (byte) => (byte < 20 * (seed % 6) ? '#' : '.'));
  for (let goal = 0; goal < [1, 1, 3, 20][seed % 4]; goal++) tiles[(bytes[goal] * 7 + goal) % 437] = 'B';
  tiles[tiles.indexOf('.', 200 + seed)] = 'A';
  return tileMaze(...tiles.join('').match(/.{23}/g));
}

const MAZES = [
  ...GENERATOR_IDS.flatMap((algorithm, seed) =>
    [0, 0.5].map((loops) => generate({ rows: 9 + seed, cols: 21 - seed, algorithm, seed, loops })),
  ),
  ...Array.from({ length: 24 }, (_, seed) => field(seed)),
];
const CASES = MAZES.flatMap((maze) => [undefined, 'LURD', 'RDUL'].map((order) => ({ maze, order })));

it.each([
  ['dfs', '40b4f8cb62f9'],
  ['bfs', '2ecbe3714c50'],
  ['flood', '30804c696f59'],
  ['right-hand', '9fb7aad22cc3'],
  ['left-hand', '5061925a3719'],
  ['astar', '86d59f8a3e62'],
  ['bidirectional', '43fc14d08e29'],
  ['greedy', '7fb05f79b41e'],
  ['tremaux', '3e9ef40a37c4'],
  ['dead-end-fill', 'c94fd9fc58cb'],
])('%s gives the same outcomes, paths and visit orders as ever', (algorithm, pinned) => {
  const solutions = CASES.map(({ maze, order }) => solve(maze, { algorithm, order }));
  expect(digest(solutions.map(({ outcome, path, visited }) => [outcome, path, visited]))).toBe(pinned);
});

it.each([
  ['dfs', 'be8b330fb0b8'],
  ['bfs', '8c47e6b84b70'],
])('each step of %s has the same number as ever', (algorithm, pinned) => {
  const seen = [];
  const signOf = (step) => ({ [REMOVE]: '-', [TRACE]: '=' })[opOf(step)] ?? '+';
  for (const { maze, order } of CASES)
    runToEnd(
      (steps) => startSearch(maze, { algorithm, order }, steps),
      ({ steps }) => seen.push(...Array.from(steps, (step) => signOf(step) + cellOf(step))),
    );
  expect(digest(seen)).toBe(pinned);
});

it.each([
  ['backtracker', 'b0ea7f0c65fb'],
  ['hunt-and-kill', 'e324c849709c'],
  ['growing-tree', '799829c8be76'],
  ['prim', 'c8d037108022'],
  ['kruskal', '7a610b6c51e4'],
  ['wilson', '82b66f54a5ba'],
  ['aldous-broder', '29090c99aceb'],
  ['eller', '5379ef802509'],
  ['sidewinder', '2b69a6f337a2'],
  ['binary-tree', 'd8ee65cebce5'],
  ['division', '381edcf77d56'],
])('%s knocks down the same walls in the same order as ever', (algorithm, pinned) => {
  const lists = [0, 1, 2, 3, 4, 5].map((seed) =>
    write(
      generate({ rows: 2 + 3 * seed, cols: 17 - 3 * seed, algorithm, seed, loops: seed / 5 }),
      'carve-list',
    ),
  );
  expect(digest(lists)).toBe(pinned);
});

it('a visit order that passed still does, as the same variant', () => {
  const checks = MAZES.filter((_, index) => index % 3 === 1).flatMap((maze) =>
    ['dfs', 'bfs'].flatMap((algorithm) => {
      const cells = [...solve(maze, { algorithm, order: 'LURD' }).visited];
      return [{}, { search: algorithm }, { order: 'LURD', stop: 'found' }].map((fixed) =>
        checkVisitOrder(maze, cells, fixed),
      );
    }),
  );
  expect(
    digest(
      checks.map(({ valid, variant, cells, verdict }) => [
        valid,
        Object.entries(variant).sort(),
        cells,
        verdict,
      ]),
    ),
  ).toBe('d8189d6f48be');
});
