import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { MazeError } from '../../maze/errors.js';
import { anyMaze, check } from '../../testing/arbitrary.js';
import { tileMaze } from '../../testing/reference.js';
import { read } from '../read.js';
import { write } from '../write.js';

const SAVED = readFileSync('e2e/fixtures/2.0/costs.maze', 'utf8');

it('reads a saved file of version 2, and writes it byte for byte', () => {
  const { maze } = read(SAVED);
  expect([...maze.costs]).toEqual([1, 9, 0, 2, 65535, 10]);
  expect(write(maze)).toBe(SAVED);
});

it('keeps a maze without costs at version 1', () => {
  const saved = readFileSync('e2e/fixtures/1.0/two-goals.maze', 'utf8');
  expect(write(read(saved).maze)).toBe(saved);
});

it('gives any costs back, even in one column', () => {
  const mazes = fc.oneof(anyMaze, fc.constant(tileMaze('A', '.', 'B')));
  check(
    fc.property(mazes, fc.array(fc.oneof(fc.nat(10), fc.nat(65535)), { minLength: 1 }), (plain, some) => {
      const maze = { ...plain, costs: Uint16Array.from(plain.walls, (_, cell) => some[cell % some.length]) };
      expect(read(write(maze))).toEqual({ maze, format: 'clew', notes: [] });
    }),
  );
});

it.each([
  ['cost-too-high', '65535', '65536'],
  ['bad-symbol', '190', '1x0'],
  ['bad-symbol', '65535', '-1'],
  ['row-length', '190', '1900'],
  ['cut-short', '190\n', ''],
  ['expected-line', 'clew-maze 2', 'clew-maze 1'],
])('is refused with %s when "%s" becomes "%s"', (code, before, after) => {
  expect(() => read(SAVED.replace(before, after))).toThrow(expect.objectContaining({ code }));
});

it('is refused when cut at any length', () => {
  for (let length = 0; length < SAVED.length - 1; length++)
    expect(() => read(SAVED.slice(0, length))).toThrow(MazeError);
});
