import fc from 'fast-check';
import { expect, it } from 'vitest';
import { survey } from '../../survey.js';
import { generate, read, solve, write } from '../../index.js';
import { lossesOf } from '../../round-trip.js';
import { anyMaze, check } from '../../testing/arbitrary.js';
import { tileMaze } from '../../testing/reference.js';
import { examine, readingsOf } from '../examine.js';

const codes = ({ notes }) => notes.map(({ code }) => code);
const shown = ({ maze }) =>
  Array.from(maze.costs, (cost, cell) => (maze.walls[cell] > 15 ? '#' : cost)).join(' ');
const priced = (maze, some) => ({
  ...maze,
  costs: Uint16Array.from(maze.walls, (_, cell) => some[cell % some.length]),
});

it.each([
  ['costs\n10\n01\n', '1 0 0 1', 0, [3]],
  ['```\nCosts\r\n\r\n65535, inf\r\n\r\nB, A\r\n```\nThanks', '65535 # 1 1', 3, [2]],
  ['costs\n5 -1\n7 12\nstart 1,1\ngoals 0,0\n', '5 # 7 12', 3, [0]],
  ['4 8 -1 2\n7 -1 6 5\n3 9 4 8\n', '4 8 # 2 7 # 6 5 3 9 4 8', 0, [11]],
  ['40,inf,7\n12,30,9\ninf,25,8\n', '40 # 7 12 30 9 # 25 8', 0, [8]],
  ['2758\n9461\n3875\n6249\n', '2 7 5 8 9 4 6 1 3 8 7 5 6 2 4 9', 0, [15]],
  ['4 8 # B\n7 # 16 5\nA 9 4 8\n', '4 8 # 1 7 # 16 5 1 9 4 8', 8, [3]],
])('reads %j', (text, costs, start, goals) => {
  const reading = read(text);
  expect(reading).toMatchObject({ format: 'cost-grid', maze: { start, goals } });
  expect(shown(reading)).toBe(costs);
  expect(codes(reading)).not.toContain('ambiguous');
});

it('guesses what 0 is, unless it is told', () => {
  const text = '4 8 0 2\n7 0 6 5\n3 9 4 8\n';
  expect(codes(read(text))).toContain('role-guessed');
  expect(shown(read(text))).toBe('4 8 # 2 7 # 6 5 3 9 4 8');
  const told = read(text, { symbols: { 0: 'floor' } });
  expect(shown(told)).toBe('4 8 0 2 7 0 6 5 3 9 4 8');
  expect(codes(told)).not.toContain('ambiguous');
});

it('leaves a wall table as it is, and offers the costs', () => {
  const text = '9 5 3\n12 3 10\n13 4 6\n';
  expect(read(text).format).toBe('wall-table');
  expect(codes(read(text))).not.toContain('ambiguous');
  const { route } = readingsOf(text, {}, 10).find(({ format }) => format === 'cost-grid');
  expect(shown(examine(text, { route }))).toBe('9 5 3 12 3 10 13 4 6');
  expect(read(text, { format: 'cost-grid' }).format).toBe('cost-grid');
});

it.each([
  ['row-length', 'costs\n1 2\n3\n'],
  ['cost-too-high', 'costs\n1 65536\n'],
  ['bad-symbol', 'costs\n1 2.5\n'],
  ['bad-endpoint', 'costs\n1#\nstart 0,1\n'],
])('refuses with %s', (code, text) => {
  expect(() => read(text)).toThrow(expect.objectContaining({ code }));
});

it('writes markers only where the endpoints cost 1', () => {
  const maze = tileMaze('A.#', '..B');
  expect(write(priced(maze, [1, 7, 1, 0, 2, 1]), 'cost-grid')).toBe('costs\nA7#\n02B\n');
  expect(write(priced(maze, [30, 7]), 'cost-grid')).toBe('costs\n30 7 #\n7 30 7\nstart 0,0\ngoals 1,2\n');
});

it('reads back more different costs than a table has symbols', () => {
  const maze = tileMaze('A'.padEnd(120, '.'), ...Array(118).fill('.'.repeat(120)), 'B'.padStart(120, '.'));
  const costs = Uint16Array.from(maze.walls, (_, cell) => cell * 4);
  expect(read(write({ ...maze, costs }, 'cost-grid')).maze).toEqual({ ...maze, costs });
});

it('keeps the lowest cost of any maze, and says where costs are lost', () => {
  const mazes = fc.oneof(anyMaze, fc.constant(tileMaze('A', '.', 'B')));
  check(
    fc.property(mazes, fc.array(fc.oneof(fc.nat(3), fc.nat(65535)), { minLength: 1 }), (plain, some) => {
      const maze = priced(plain, some);
      const text = write(maze, 'cost-grid');
      const lowest = (each) => solve(each, { algorithm: 'dijkstra' }).cost;
      expect(read(text).notes).toEqual([]);
      expect(lowest(read(text).maze)).toBe(lowest(maze));
      expect(lossesOf(maze, [text])).toMatchObject({ costs: false, endpoints: false });
    }),
  );
  const maze = priced(tileMaze('A.#', '..B'), [2]);
  expect(lossesOf(maze, [write(maze, 'tiles')]).costs).toBe(true);
});

it('is the same maze only with the same costs', () => {
  const plain = generate({ rows: 4, cols: 5, seed: 1 });
  const digest = (maze, format) => survey(examine(write(maze, format))).digest;
  const mazes = [plain, priced(plain, [1, 2]), priced(plain, [1, 258])];
  expect(new Set(mazes.map((maze) => digest(maze, 'clew'))).size).toBe(3);
  for (const maze of mazes) expect(digest(maze, 'cost-grid')).toBe(digest(maze, 'clew'));
  expect(digest(priced(plain, [1]), 'clew')).toBe(digest(plain, 'clew'));
});
