import { describe, expect, it } from 'vitest';
import { bfs, LISTS, MAZE } from '../../testing/sources.js';
import { causesOf, hiddenBfs, PRINTS, reading, SAMPLE, SOLVED, test } from '../../testing/source-tests.js';

describe('a correction', () => {
  const hidden = `${MAZE}${hiddenBfs}console.log(solve(maze, [12 / 4, 12 / 3], [30 / 5, 4 - 1]) ? 'Ja' : 'Nein');`;

  it('gives the ends that Clew could not find', async () => {
    expect((await test(hidden)).verdict).toBe('unsure');
    expect((await test(hidden, { corrections: { start: [3, 4], goal: [6, 3] } })).verdict).toBe('pass');
  });

  it('is named where it is what stands in the way', async () =>
    expect(
      causesOf(
        await test(`${MAZE}${hiddenBfs}console.log(solve(maze, [1, 1], [6, 6]) ? 'Ja' : 'Nein');`, {
          corrections: { gives: 'length' },
        }),
      ),
    ).toEqual(['unsure', 'not-as-told']));

  it('chooses the function over the array', async () => {
    const { verdict, understood, inlets } = await test(`${SOLVED}console.log(list(path));`, {
      corrections: { inlet: 'call solve' },
    });
    expect([verdict, understood.inlet, inlets.map(({ id }) => id)]).toEqual([
      'pass',
      'call solve',
      expect.arrayContaining(['input', 'array maze.js 1']),
    ]);
  });

  it('gives a sample of an input that no layout fits', async () => {
    const text = reading(0, 'take(3); const path = solve(rowsOf(5, 6), [0, 0], [4, 5]);');
    const { verdict, notes } = await test(text, { corrections: { sample: SAMPLE } });
    expect([verdict, notes[0].code]).toEqual(['pass', 'takes-sample']);
  });

  it('is not needed for a file that comes with the program, which asks for its search', async () => {
    const text = reading(
      '"in.txt"',
      'take(3); const path = readFileSync(0) === "BFS\\n" && solve(rowsOf(5, 6), [0, 0], [4, 5]);',
    );
    expect((await test(text, {}, SAMPLE)).verdict).toBe('pass');
  });

  it('lets a sample show its layout, so that other sizes are tested', async () => {
    const text = reading(
      0,
      'take(1); const [rows, cols] = take(2), maze = rowsOf(rows, cols).map((row) => row.slice(0, rows)), path = solve(maze, [0, 0], [rows - 1, cols - 1]);',
    );
    const sample = { name: 'in.txt', text: '7\n3 3\n0 1 0\n0 1 0\n0 0 0\n' };
    const report = await test(text, { corrections: { sample } });
    expect([...causesOf(report), report.notes[0].code]).toEqual(['fail', 'swaps-sizes', 'takes-like-sample']);
  });

  it('is not needed for a sample whose floor is a space between spaces', async () => {
    const text = `${hiddenBfs}${LISTS}const maze = readFileSync("in.txt").trimEnd().split('\\n').map((line) => [...line].filter((_, at) => at % 2 === 0).map((square) => Number(square === 'X')));
      const start = [3, 1], end = [1, 4], path = solve(maze, start, end);${PRINTS}`;
    const sample = {
      name: 'in.txt',
      text: 'X X X X X X\nX   X     X\nX       X X\nX   X     X\nX X X X X X\n',
    };
    expect((await test(text, {}, sample)).notes[0].message).toContain(
      '5 × 6, X is a wall, from (3,1) to (1,4)',
    );
  });

  it('that names no function, or no maze, is refused', async () => {
    await expect(test(SOLVED + PRINTS, { corrections: { start: [99, 99] } })).rejects.toMatchObject({
      code: 'corrections-fit-nothing',
    });
    await expect(test(bfs(), { corrections: { inlet: 'call other' } })).rejects.toMatchObject({
      code: 'no-such-function',
    });
    await expect(
      test('readFileSync(0)', { corrections: { sample: { name: 'a', text: 'hello' } } }),
    ).rejects.toMatchObject({ code: 'no-maze-in-sample' });
  });
});
