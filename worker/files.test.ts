import fc from 'fast-check';
import { expect, it } from 'vitest';
import { survey } from './survey.js';
import { answerIn, correctedReading, examineFiles } from './files.js';
import { checkPath, checkVisitOrder, generate, read, write } from './index.js';
import { check, generateOptions } from './testing/arbitrary.js';

const rowOf = async (...texts) => survey(await examineFiles(texts));

it('one maze is known in every format, and another is not taken for it', async () => {
  await check(
    fc.asyncProperty(generateOptions, async (options) => {
      const maze = generate({ ...options, rows: options.rows + 4, cols: options.cols + 4 });
      const csv = write(maze, 'tiles', { style: 'csv' });
      const tiles = write(maze, 'tiles');
      const texts = [
        ...['clew', 'carve-list', 'wall-list', 'line-art', 'movingai'].map((format) => write(maze, format)),
        csv,
        tiles,
        tiles.replace('##', '#.'),
        tiles
          .trim()
          .split('\n')
          .slice(1, -1)
          .map((row) => row.slice(1, -1))
          .join('\n'),
        write(read(tiles).maze, 'line-art'),
      ];
      const other = write(generate({ ...maze, algorithm: 'wilson', seed: (options.seed ^ 1) >>> 0 }));
      const digests = await Promise.all([...texts, other].map(async (text) => (await rowOf(text)).digest));
      expect(digests.map((digest) => digest === digests[0])).toEqual([...texts.map(() => true), false]);
    }),
    25,
  );
});

it.each([
  ['both ends are marked', '#####\n#A+B#\n#.#.#\n#####', false],
  ['it runs from door to door', '#+###\n#+++#\n#.#+#\n###+#', false],
  ['it has overwritten the start', '######\n#..+B#\n#.##.#\n######', true],
  ['no end is marked', '######\n#.++.#\n#.##.#\n######', true],
])('a drawn path where %s: chose its ends, %s', async (_, text, choseItsEnds) => {
  expect((await rowOf(text)).path).toMatchObject({ legal: true, choseItsEnds });
});

it('a carve list opened with its wall list keeps the wall list’s doors', async () => {
  const maze = generate({ rows: 5, cols: 6, seed: 1 });
  const lines = write(maze, 'wall-list')
    .trim()
    .split('\n')
    .map((line) => line.trim().split(' '));
  lines[2][1] = lines[27][3] = '0';
  const texts = [write(maze, 'carve-list'), lines.map((line) => line.join(' ')).join('\n')];
  for (const pair of [texts, texts.toReversed()]) {
    const { maze: joined, notes } = await examineFiles(pair);
    expect([joined.start, joined.goals, joined.carving.length]).toEqual([2, [27], 29]);
    expect(notes.find(({ code }) => code === 'endpoints-assumed').cells).toEqual([2, 27]);
  }
});

it('corrections are applied, and chosen endpoints are no longer assumed', async () => {
  const corrections = { options: { symbols: { 1: 'floor', 0: 'wall' } }, name: 'mine', goals: [5] };
  const reading = await correctedReading(['1 1 1\n0 0 1\n0 0 0'], corrections);
  expect(reading).toMatchObject({ maze: { name: 'mine', start: 0, goals: [5] }, endpointsAssumed: false });
});

it.each([
  '(0,0) (1,0) (2,0)',
  '0 0\n1 0\n1 1\n',
  'DDRR',
  'No path',
  '(0, 0)\n(1, 0)\n(2, 0)\n(2, 1)\n',
  '0 0 1\n0 1 2\n1 1 2\n2 1 0\n',
  '#####\n#A+B#\n#####',
])('the file %j is taken as an answer', async (text) => expect(await answerIn(new Blob([text]))).toBe(text));

it.each(['clew', 'tiles', 'line-art', 'carve-list'])('a %s file is not', async (format) => {
  expect(await answerIn(write(generate({ seed: 1 }), format))).toBeNull();
});

it.each([checkPath, checkVisitOrder])('an answer over the limit is refused, whatever it says', (judge) => {
  const answer = 'no path '.padEnd(16 * 2 ** 20 + 1, '(0,0) ');
  expect(() => judge(generate({ seed: 1 }), answer)).toThrow('The answer is over the limit of 1 MiB.');
});
