import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { generate } from '../generators/generate.js';
import { write } from '../index.js';
import { SOLVER_IDS } from '../maze/ids.js';
import { anyMaze, check, frontierRules, order } from '../testing/arbitrary.js';
import { isLegalUnder, leastCost } from '../testing/plain-rules.js';
import {
  isLegalPath,
  plainBfs,
  plainFrontierSearch,
  recursiveDfs,
  shortestMoves,
  tileMaze,
} from '../testing/reference.js';
import { solve } from './solve.js';

const SHORTEST = ['bfs', 'flood', 'astar', 'bidirectional', 'dijkstra', 'iddfs'];
const isHand = (algorithm) => algorithm.endsWith('-hand');

const SCENARIOS = [
  { name: 'a corridor', lines: ['A...B'], moves: 4 },
  { name: 'a single column', lines: ['B', '.', 'A'], moves: 2 },
  { name: 'a start that is the goal', lines: ['...', '.*.', '...'], moves: 0 },
  { name: 'a single cell', lines: ['*'], moves: 0 },
  { name: 'dead ends', lines: ['A.#.', '#...', '..#.', '#.#B'], moves: 6 },
  { name: 'a loop', lines: ['.A...', '.###.', '.B...'], moves: 4 },
  { name: 'an open room', lines: ['A...', '....', '...B'], moves: 5 },
  { name: 'several goals', lines: ['B...A.B'], moves: 2 },
  { name: 'one goal of two sealed off', lines: ['B#A...B'], moves: 4 },
  { name: 'a sealed goal', lines: ['A.#.', '..#B'], moves: null },
  { name: 'a walled-in start', lines: ['A#B'], moves: null },
  {
    name: 'a goal away from every wall',
    lines: ['A....', '.....', '..B..', '.....', '.....'],
    moves: 4,
    circles: true,
  },
];

// Jump point search needs tiles and diagonals, so it has its own tests, below and in rules.test.ts.
describe.each(SOLVER_IDS.filter((id) => id !== 'jps'))('%s', (algorithm) => {
  it.each(SCENARIOS)('handles $name', ({ lines, moves, circles }) => {
    const maze = tileMaze(...lines);
    const { outcome, path } = solve(maze, { algorithm });
    if (moves === null || (circles && isHand(algorithm))) {
      expect([outcome, path.length]).toEqual([isHand(algorithm) ? 'circling' : 'no-path', 0]);
    } else {
      expect([outcome, isLegalPath(maze, path)]).toEqual(['solved', true]);
      if (SHORTEST.includes(algorithm)) expect(path.length - 1).toBe(moves);
    }
  });

  it('keeps its promise on any maze, and leaves the maze as it was', () => {
    check(
      fc.property(anyMaze, order, (maze, order) => {
        const before = structuredClone(maze);
        const { outcome, path, visited } = solve(maze, { algorithm, order });
        const moves = shortestMoves(maze);
        if (!isHand(algorithm)) expect(outcome).toBe(moves === null ? 'no-path' : 'solved');
        expect(outcome === 'solved' ? isLegalPath(maze, path) : path.length === 0).toBe(true);
        if (SHORTEST.includes(algorithm)) expect(path.length - 1).toBe(moves ?? -1);
        expect(new Set(visited).size).toBe(visited.length);
        expect(maze).toEqual(before);
      }),
      300,
    );
  });

  it('finds the one path of a perfect maze that takes many batches', () => {
    const maze = generate({ rows: 150, cols: 120, seed: 9 });
    const { path } = solve(maze, { algorithm });
    expect([isLegalPath(maze, path), path.length - 1]).toEqual([true, shortestMoves(maze)]);
  });
});

describe('jps', () => {
  it.each(SCENARIOS)('handles $name', ({ lines, moves }) => {
    const maze = tileMaze(...lines);
    const { outcome, path, cost } = solve(maze, { algorithm: 'jps' });
    if (moves === null) return expect([outcome, path.length]).toEqual(['no-path', 0]);
    expect([outcome, isLegalUnder(maze, [...path], { diagonals: 'clear' })]).toEqual(['solved', true]);
    expect(cost).toBeCloseTo(leastCost(maze, { diagonals: 'clear' }), 9);
  });

  it('finds the one path of a perfect maze that takes many batches', () => {
    const maze = tileMaze(
      ...write(generate({ rows: 150, cols: 120, seed: 9 }), 'tiles')
        .trim()
        .split('\n'),
    );
    const { path } = solve(maze, { algorithm: 'jps' });
    expect([isLegalPath(maze, path), path.length - 1]).toEqual([true, shortestMoves(maze)]);
  });
});

it('dfs visits in the order of a recursive search, and its stack is the path', () => {
  check(
    fc.property(anyMaze, fc.option(order, { nil: undefined }), (maze, order) => {
      const { path, visited } = solve(maze, { algorithm: 'dfs', order });
      const expected = recursiveDfs(maze, order ?? 'DRLU');
      expect([[...visited], [...path]]).toEqual([expected.visited, expected.path]);
    }),
  );
});

it.each([
  [undefined, 'DLRU'],
  ['flood', 'ULDR'],
])('%s marks in the order of a plain queue, by default %s', (algorithm, byDefault) => {
  check(
    fc.property(anyMaze, fc.option(order, { nil: undefined }), (maze, order) => {
      expect([...solve(maze, { algorithm, order }).visited]).toEqual(
        plainBfs(maze, order ?? byDefault).visited,
      );
    }),
  );
});

it('every variant of the frontier search marks and traces as the textbook loop does', () => {
  check(
    fc.property(anyMaze, frontierRules, (maze, rules) => {
      const { path, visited } = solve(maze, rules);
      expect(plainFrontierSearch(maze, rules)).toMatchObject({ path: [...path], visited: [...visited] });
    }),
    400,
  );
});

it('dfs that never stops covers all that it can reach, and its path leads to the first goal', () => {
  const { path, visited } = solve(tileMaze('B.A.B.'), { algorithm: 'dfs', stop: 'never' });
  expect([[...visited], [...path]]).toEqual([
    [2, 3, 4, 5, 1, 0],
    [2, 3, 4],
  ]);
});

describe('the hand rules', () => {
  it.each([
    ['the bottom', ['B..', '...', '.A.'], [7, 8, 5, 2, 1, 0], [7, 6, 3, 0]],
    ['the top', ['.A.', '...', 'B..'], [1, 0, 3, 6], [1, 2, 5, 8, 7, 6]],
    ['the left', ['..B', 'A..', '...'], [3, 6, 7, 8, 5, 2], [3, 0, 1, 2]],
    ['the right', ['B..', '..A', '...'], [5, 2, 1, 0], [5, 8, 7, 6, 3, 0]],
    ['no edge', ['#B#', '.A.', '###'], [4, 5, 1], [4, 3, 1]],
  ])('set out facing away from %s', (_, lines, right, left) => {
    expect([...solve(tileMaze(...lines), { algorithm: 'right-hand' }).visited]).toEqual(right);
    expect([...solve(tileMaze(...lines), { algorithm: 'left-hand' }).visited]).toEqual(left);
  });

  it('cut the detours out of the path', () => {
    expect([...solve(tileMaze('#B#', '...', '#A#'), { algorithm: 'right-hand' }).path]).toEqual([7, 4, 1]);
  });
});

it('dead-end filling reports the cells it filled: in a perfect maze, all but the path', () => {
  const maze = generate({ seed: 4 });
  const { path, visited } = solve(maze, { algorithm: 'dead-end-fill' });
  expect([...path, ...visited].sort((a, b) => a - b)).toEqual([...maze.walls.keys()]);
});

it('any one wrong bit in a maze is refused', () => {
  check(
    fc.property(anyMaze, fc.nat(), fc.nat(7), (maze, pick, bit) => {
      const cell = pick % maze.walls.length;
      const walls = maze.walls.with(cell, maze.walls[cell] ^ (1 << bit));
      // A cell with four walls may be a block or not.
      fc.pre(bit !== 7 || (walls[cell] & 15) !== 15);
      expect(() => solve({ ...maze, walls })).toThrow(expect.objectContaining({ code: 'bad-cell' }));
    }),
    1000,
  );
});

const sound = tileMaze('A.', '#B');
it.each([
  ['no goal', { ...sound, goals: [] }, {}, 'no-goal'],
  ['a start outside', { ...sound, start: 4 }, {}, 'not-whole-number'],
  ['a start on a block', { ...sound, start: 2 }, {}, 'blocked-endpoint'],
  ['an open edge', { ...sound, walls: sound.walls.with(0, 12) }, {}, 'bad-cell'],
  ['a one-sided wall', { ...sound, walls: sound.walls.with(0, 15) }, {}, 'bad-cell'],
  ['reserved bits', { ...sound, walls: sound.walls.with(0, 13 | 32) }, {}, 'bad-cell'],
  ['walls of the wrong length', { ...sound, rows: 3 }, {}, 'wrong-type'],
  ['an unknown grid', { ...sound, grid: 'octagon' }, {}, 'unknown-id'],
  ['no maze', undefined, {}, 'wrong-type'],
  ['an unknown solver', sound, { algorithm: 'magic' }, 'unknown-id'],
  ['an unknown stop', sound, { stop: 'soon' }, 'unknown-id'],
  ['a repeated way', sound, { order: 'UULR' }, 'bad-order'],
])('refuses %s', (_, maze, options, code) => {
  expect(() => solve(maze, options)).toThrow(expect.objectContaining({ name: 'MazeError', code }));
});
