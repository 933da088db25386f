import fc from 'fast-check';
import { expect, it } from 'vitest';
import { generate, read, solve, write } from '../../index.js';
import { lossesOf } from '../../round-trip.js';
import { anyMaze, check } from '../../testing/arbitrary.js';
import { tileMaze } from '../../testing/reference.js';

const STYLES = ['c', 'java', 'python'].flatMap((language) => [language, `${language}-inner`]);
const FRAMED = tileMaze('#####', '#A.##', '##.B#', '#####');
/** The array as JSON reads it. */
const arrayIn = (text) =>
  JSON.parse(`[${text.match(/^ {4}.*(?=,$)/gm).join()}]`.replaceAll('{', '[').replaceAll('}', ']'));

it('writes declarations', () => {
  expect(write(FRAMED, 'tiles', { style: 'c-inner' })).toBe(
    '// 1 = wall\nint maze[2][3] = {\n    {0, 0, 1},\n    {1, 0, 0},\n};\nint startRow = 0, startCol = 0;\nint goalRow = 1, goalCol = 2;\n',
  );
  expect(write(FRAMED, 'tiles', { style: 'java' })).toContain('int[][] maze = {\n    {1, 1, 1, 1, 1},');
  expect(write(FRAMED, 'tiles', { style: 'python' })).toContain('],\n]\nstart = {"row": 1, "col": 1}\n');
});

it.each(STYLES)('%s has the squares of the CSV, and loses no endpoint', (style) => {
  const maze = generate({ rows: 4, cols: 6, seed: 2 });
  const csv = write(maze, 'tiles', { style: 'csv' })
    .match(/^[01],.*/gm)
    .map((row) => row.split(',').map(Number));
  const wanted = style.endsWith('inner') ? csv.slice(1, -1).map((row) => row.slice(1, -1)) : csv;
  const text = write(maze, 'tiles', { style });
  expect(arrayIn(text)).toEqual(wanted);
  const size = { rows: wanted.length, cols: wanted[0].length };
  expect(lossesOf(maze, [text])).toMatchObject({ size, endpoints: false, blocks: 0 });
  expect(lossesOf(FRAMED, [write(FRAMED, 'tiles', { style })])).toMatchObject({
    endpoints: false,
    blocks: 0,
  });
});

it('refuses one row, which would not read back', () => {
  expect(() => write(tileMaze('A.B'), 'tiles', { style: 'c' })).toThrow(
    expect.objectContaining({ code: 'cannot-write' }),
  );
});

it('reads back, with the same way through', () => {
  const wide = anyMaze.filter(({ rows, cols }) => Math.min(rows, cols) > 1);
  const tiny = fc.constantFrom(tileMaze('A#', '.B'), tileMaze('####', '#A.#', '#.B#', '####'));
  check(
    fc.property(fc.oneof(wide, wide, tiny), fc.constantFrom(...STYLES), (given, style) => {
      const maze = { ...given, goals: given.goals.slice(0, 1) };
      const text = write(maze, 'tiles', { style });
      const { maze: back, notes } = read(text);
      expect(Array.from(back.walls, (bits) => bits >> 7)).toEqual(arrayIn(text).flat());
      expect(notes.map(({ code }) => code)).not.toContain('ambiguous');
      expect(solve(back).outcome).toBe(solve(maze).outcome);
      expect(lossesOf(maze, [text]).endpoints).toBe(false);
    }),
    300,
  );
});
