import { expect, it } from 'vitest';
import { MazeError } from '../maze/errors.js';
import { Random } from '../maze/random.js';
import { tileMaze } from '../testing/reference.js';
import { someRows, someSpelling } from '../testing/spellings.js';
import { examine, readingsOf } from './examine.js';
import { read } from './read.js';

const isSame = (a, b) =>
  JSON.stringify({ ...a, walls: [...a.walls] }) === JSON.stringify({ ...b, walls: [...b.walls] });

it('never misreads a random mix of spellings silently, and mostly reads it rightly', () => {
  const random = new Random(12);
  const ROUNDS = 600;
  let right = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const rows = someRows(random);
    const { text } = someSpelling(random, rows);
    try {
      const { maze, notes } = read(text);
      if (isSame(maze, tileMaze(...rows))) right++;
      else
        expect(
          notes.map(({ code }) => code),
          text,
        ).toContain('ambiguous');
    } catch (error) {
      if (!(error instanceof MazeError)) throw error;
    }
  }
  expect(right).toBeGreaterThan(0.97 * ROUNDS);
});

it('finds each runner-up again by its route, and is then sure of the layout', () => {
  const text = '0 0 1 0 0\n1 0 1 0 1\n1 0 0 0 0\n\n0 1 1 1 0\n0 0 0 1 0\n1 1 0 0 0\n';
  const readings = readingsOf(text, {}, 3);
  expect(readings.map(({ maze }) => maze.rows).slice(0, 3)).toEqual([3, 3, 6]);
  for (const { maze, route } of readings) expect(examine(text, { route }).maze).toEqual(maze);
});

it('leaves the other symbols alone when one is given a role', () => {
  const text = '#######\n#S**x.#\n#.#*#.#\n#xx**E#\n#######\n';
  const roles = (symbols?) =>
    Object.fromEntries(examine(text, { symbols }).symbols.map(({ symbol, role }) => [symbol, role]));
  for (const [symbol, role] of [
    ['x', 'floor'],
    ['x', 'wall'],
    ['*', 'wall'],
    ['.', 'path'],
  ])
    expect(roles({ [symbol]: role })).toEqual({ ...roles(), [symbol]: role });
});
