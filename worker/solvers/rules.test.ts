import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { generate } from '../generators/generate.js';
import { SOLVER_IDS } from '../maze/ids.js';
import {
  check,
  compassOrder,
  costedMaze,
  maybe,
  moveRules,
  order,
  scattered,
  withAnyGoals,
} from '../testing/arbitrary.js';
import {
  costOfPath,
  fewestMoves,
  isLegalUnder,
  leastCost,
  plainPaths,
  plainSolve,
} from '../testing/plain-rules.js';
import { tileMaze } from '../testing/reference.js';
import { allPaths } from './all-paths.js';
import { solve } from './solve.js';

const choice = (...values) => fc.constantFrom(undefined, ...values);
const textbook = maybe(fc.constantFrom('yan', 'clrs', 'cs50', 'cs188'));
const anyRules = fc
  .tuple(
    moveRules,
    fc.record({
      textbook,
      pushes: choice('one', 'all'),
      marking: choice('push', 'pop'),
      stop: choice('found', 'taken', 'never'),
      heuristic: choice('manhattan', 'octile', 'euclidean'),
      weight: choice(0, 0.1, 0.5, 1, 1.5, 10),
      ties: choice('newest', 'oldest'),
    }),
  )
  .map(([moves, rest]) => ({ ...moves, ...rest }));

function listed(maze, rules) {
  const { outcome, path, visited, taken, cost } = solve(maze, rules);
  return { outcome, path: [...path], visited: [...visited], taken: [...taken], cost };
}

const room = (rows, cols = rows) => ({
  ...tileMaze(...Array(rows).fill('.'.repeat(cols))),
  start: 0,
  goals: [rows * cols - 1],
});
const refusal = (code) => expect.objectContaining({ name: 'MazeError', code });

it.each(['dfs', 'bfs', 'dijkstra', 'astar', 'greedy'])(
  '%s does as the plain search does, under any rules',
  (algorithm) => {
    check(
      fc.property(costedMaze, anyRules, (maze, rules) => {
        const expected = plainSolve(maze, { ...rules, algorithm });
        expect(listed(maze, { ...rules, algorithm })).toEqual({
          ...expected,
          cost: expect.closeTo(expected.cost, 6),
        });
      }),
      600,
    );
  },
);

function expectBest(maze, rules, measure, best) {
  const found = listed(maze, rules);
  if (best === Infinity) return expect(found).toMatchObject({ outcome: 'no-path', path: [], cost: 0 });
  expect([found.outcome, isLegalUnder(maze, found.path, rules)]).toEqual(['solved', true]);
  expect(found.cost).toBeCloseTo(costOfPath(maze, found.path), 6);
  expect(measure(found)).toBeCloseTo(best, 6);
  for (const cells of [found.visited, found.taken]) expect(new Set(cells).size).toBe(cells.length);
}

it.each(['dijkstra', 'astar'])('%s finds a cheapest path with a weight of up to 1', (algorithm) => {
  check(
    fc.property(costedMaze, moveRules, choice(0, 0.7), (maze, moves, weight) => {
      expectBest(maze, { ...moves, algorithm, weight }, ({ cost }) => cost, leastCost(maze, moves));
    }),
    200,
  );
});

it.each(['iddfs', 'flood', 'bidirectional'])(
  '%s finds the fewest moves, and counts their cost',
  (algorithm) => {
    check(
      fc.property(costedMaze, anyRules, (maze, rules) => {
        expectBest(maze, { ...rules, algorithm }, ({ path }) => path.length - 1, fewestMoves(maze, rules));
      }),
      200,
    );
  },
);

describe('jps', () => {
  const rules = { algorithm: 'jps', diagonals: 'clear' };
  const expectCheapest = (maze, order) =>
    expectBest(maze, { ...rules, order }, ({ cost }) => cost, leastCost(maze, rules));

  it('lists every cell of a cheapest path, and leaves the maze as it was', () => {
    check(
      fc.property(withAnyGoals(scattered), maybe(fc.oneof(order, compassOrder)), (maze, order) => {
        const before = structuredClone(maze);
        expectCheapest(maze, order);
        expect(maze).toEqual(before);
      }),
      500,
    );
  });

  it.each([4, 12, 60])('crosses a large map with a block in every %i squares', (spacing) => {
    let state = spacing;
    const tile = () => ((state = (state * 48_271) % 2_147_483_647) % spacing ? '.' : '#');
    const lines = Array.from({ length: 60 }, () => Array.from({ length: 70 }, tile).join(''));
    expectCheapest(tileMaze('A'.padEnd(70, '.'), ...lines, 'B'.padStart(70, '.')));
  });

  it('moves diagonally by default, and takes only the turns', () => {
    expect(listed(room(3, 5), { algorithm: 'jps' })).toMatchObject({
      path: [0, 6, 12, 13, 14],
      taken: [0, 12, 14],
    });
  });
});

describe('allPaths', () => {
  const small = costedMaze.filter(({ walls }) => walls.length <= 16);

  it('lists what plain backtracking does, up to its limit', () => {
    check(
      fc.property(small, moveRules, textbook, choice(0, 1, 2, 30), (maze, moves, textbook, limit) => {
        fc.pre(maze.walls.length <= 12 || (moves.diagonals ?? 'none') === 'none');
        const most = limit ?? 1000;
        const expected = plainPaths(maze, { ...moves, textbook }, most + 1);
        const { paths, complete } = allPaths(maze, { ...moves, textbook, limit });
        expect([paths.join(' '), complete]).toEqual([
          expected.slice(0, most).join(' '),
          expected.length <= most,
        ]);
      }),
      200,
    );
  });

  it('lists the paths of mazes with loops as plain backtracking does', () => {
    for (let seed = 0; seed < 30; seed++) {
      const maze = generate({ rows: 6, cols: 7, seed, loops: 1, algorithm: 'kruskal' });
      expect(allPaths(maze).paths.join(' ')).toBe(plainPaths(maze, {}, 1000).join(' '));
    }
  });

  it('counts the paths across open grids as OEIS A007764 does', () => {
    expect(
      [2, 3, 4, 5]
        .map((side) => allPaths(room(side), { limit: 8512 }))
        .map(({ paths, complete }) => complete && paths.length),
    ).toEqual([2, 12, 184, 8512]);
  });

  it('does not try every walk of a room that leads nowhere', () => {
    const maze = tileMaze(
      'A'.padEnd(30, '.'),
      ...Array(28).fill('.'.repeat(30)),
      '#'.repeat(30),
      'B'.repeat(30),
    );
    expect(allPaths(maze)).toEqual({ paths: [], complete: true });
  });

  it.each([
    [{ limit: -1 }, 'not-whole-number'],
    [{ limit: 1.5 }, 'not-whole-number'],
    [{ limit: '3' }, 'not-whole-number'],
    [{ order: 'UD' }, 'bad-order'],
    [{ order: 'E,SE,S,SW,W,NW,N,NE' }, 'order-needs-diagonals'],
    [null, 'wrong-type'],
  ])('refuses %j', (options, code) => {
    expect(() => allPaths(room(2), options)).toThrow(refusal(code));
  });
});

it.each([
  ...['algorithm', 'textbook', 'pushes', 'marking', 'stop', 'heuristic', 'ties', 'diagonals'].flatMap(
    (name) => ['other', 'toString', '', null, 1].map((value) => [name, value, 'unknown-id']),
  ),
  ...[-0.1, 10.1, NaN, Infinity, '1', null].map((value) => ['weight', value, 'not-in-range']),
  ...['', 'UDL', 'udlr', 4, null].map((value) => ['order', value, 'bad-order']),
  ...['N,E,S,W', 'N,N,E,SE,S,SW,W,NW', 'N,NE,E,SE,S,SW,W,X'].map((value) => ['order', value, 'bad-compass']),
])('every solver refuses a %s of %j', (name, value, code) => {
  for (const algorithm of SOLVER_IDS)
    expect(() => solve(room(2), { algorithm, [name]: value })).toThrow(refusal(code));
});

it.each([
  ['compass points without diagonals', room(2), { order: 'E,SE,S,SW,W,NW,N,NE' }, 'order-needs-diagonals'],
  ['jps without diagonals', room(2), { algorithm: 'jps', diagonals: 'none' }, 'jps-needs-clear'],
  ['jps that cuts corners', room(2), { algorithm: 'jps', diagonals: 'any' }, 'jps-needs-clear'],
  ['jps with costs', { ...room(2), costs: new Uint16Array(4) }, { algorithm: 'jps' }, 'jps-needs-no-costs'],
  ['jps among thin walls', generate({ seed: 1 }), { algorithm: 'jps' }, 'jps-needs-tiles'],
  [
    'iddfs that would take too long',
    generate({ rows: 400, cols: 400, seed: 1 }),
    { algorithm: 'iddfs' },
    'too-many-rounds',
  ],
  ['too few costs', { ...room(2), costs: new Uint16Array(3) }, {}, 'wrong-type'],
  ['costs in a plain array', { ...room(2), costs: [1, 1, 1, 1] }, {}, 'wrong-type'],
])('refuses %s', (_, maze, options, code) => {
  expect(() => solve(maze, options)).toThrow(refusal(code));
});
