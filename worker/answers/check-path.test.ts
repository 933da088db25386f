import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { write } from '../formats/write.js';
import { generate } from '../generators/generate.js';
import { MazeError } from '../maze/errors.js';
import { check, generateOptions, order } from '../testing/arbitrary.js';
import { recursiveDfs, shortestMoves, tileMaze } from '../testing/reference.js';
import { checkPath } from './check-path.js';

const maze = tileMaze('#A..', '#.#.', '#..B', '##.#');
const codes = ({ notes }) => notes.map(({ code }) => code);

describe('checkPath', () => {
  it('finds a depth-first path legal, and shortest only when it is, however it is given', () => {
    check(
      fc.property(generateOptions.map(generate), order, (maze, order) => {
        const { path } = recursiveDfs(maze, order);
        const pairs = path.map((cell) => [Math.floor(cell / maze.cols), cell % maze.cols]);
        const letters = path
          .slice(1)
          .map((cell, at) => ({ 1: 'E', [-1]: 'W', [maze.cols]: 'S', [-maze.cols]: 'N' })[cell - path[at]]);
        const answers = [
          path,
          pairs,
          pairs.map(([row, col]) => `${col + 1} ${row + 1}`).join('\n'),
          letters.join(''),
          path.map((cell) => cell + 1).join('\n'),
          { marks: path.toSorted() },
        ];
        const expected = {
          legal: true,
          moves: path.length - 1,
          shortest: path.length - 1 === shortestMoves(maze),
        };
        for (const answer of answers) expect(checkPath(maze, answer)).toMatchObject(expected);
      }),
    );
  });

  it.each([
    ['(0,1)->(0,2)->(0,3)->(1,3)->(2,3)', 'row-col-0'],
    ['Start: (2, 1)\nPath of 4 moves: [(2, 1), (3, 1), (4, 1), (4, 2), (4, 3)]', 'x-y-1'],
    ['5\n1 2\n1 3\n1 4\n2 4\n3 4\n', 'row-col-1'],
    ['step 1: x=1 y=0\nstep 2: x=2 y=0\nstep 3: x=3 y=0\nstep 4: x=3 y=1\nstep 5: x=3 y=2', 'x-y-0'],
    ['（０，１，２）（０，２，２）（０，３，３）（１，３，３）（２，３，０）', 'row-col-0'],
    ['1 2 3 7 11', 'cell-0'],
    ['Path of 4 moves: [2, 3, 4, 8, 12]', 'cell-1'],
    ['5\n1 -> 2 -> 3 -> 7 -> 11\n', 'cell-0'],
    ['Step 1: 1\nStep 2: 2\nStep 3: 3\nStep 4: 7\nStep 5: 11\nLength: 4', 'cell-0'],
    ['0 1 0 2 0 3 1 3 2 3', 'row-col-0'],
    ['0,1 0,2 0,3 1,3 2,3', 'row-col-0'],
    ['(0,1) (0,2) (0,3) (1,3) (2,3)\nUnreachable cells: 0', 'row-col-0'],
    ['4\nPath: R, R, D, D', null],
    ['right -> right -> down -> down', null],
    ['Solution found!\nRRDD\n', null],
    ['#+++\n#.#+\n#..B\n##.#', null],
  ])('understands %j', (answer, coordinates) => {
    const result = checkPath(maze, answer);
    expect(result).toMatchObject({ legal: true, shortest: true, coordinates });
    expect([...result.cells]).toEqual([1, 2, 3, 7, 11]);
  });

  it('understands a path drawn on the tiles of a thin-wall maze', () => {
    const thin = generate({ rows: 5, cols: 6, seed: 4 });
    const path = Uint32Array.from(recursiveDfs(thin, 'DRLU').path);
    expect(checkPath(thin, write(thin, 'tiles', { path }))).toMatchObject({ shortest: true, cells: path });
  });

  it.each([
    [[11, 7, 3, 2, 1], ['answer-backwards']],
    [
      [7, 3, 2, 1],
      ['answer-backwards', 'goal-added'],
    ],
    [
      [11, 7, 3, 2],
      ['answer-backwards', 'start-added'],
    ],
  ])('accepts the dumped stack %j, and says so', (answer, notes) => {
    const result = checkPath(maze, answer);
    expect([result.shortest, codes(result)]).toEqual([true, notes]);
  });

  it.each([
    ['RD', 'through-wall', [2, 6]],
    ['RU', 'outside-maze', [2]],
    ['RRD', 'misses-goal', [7]],
    [[1, 2, 7, 11], 'not-adjacent', [2, 7]],
    [[5, 9, 10], 'wrong-start', [1, 5]],
    [{ marks: [2, 7] }, 'misses-goal', [2]],
    [{ marks: [2, 6, 10] }, 'through-wall', [2, 6]],
    [{ marks: [5, 9, 10, 14] }, 'stray-mark', [14]],
  ])('shows the first fault of %j', (answer, code, cells) => {
    expect(checkPath(maze, answer)).toMatchObject({
      legal: false,
      shortest: false,
      verdict: { code, cells },
    });
  });

  it('takes the endpoints from the answer when asked', () => {
    const answer = '(3,2) (2,2) (2,1)';
    expect(checkPath(maze, answer).legal).toBe(false);
    expect(checkPath(maze, answer, { endpoints: 'answer' })).toMatchObject({
      shortest: true,
      start: 14,
      goals: [9],
    });
    expect(checkPath(maze, { marks: [9, 10, 14] }, { endpoints: 'answer' })).toMatchObject({
      shortest: true,
      moves: 2,
    });
  });

  it.each([
    'No path',
    'Sorry, no solution exists.\n',
    'no path from (0,1) to (2,3)',
    '-1\n',
    'None',
    '迷宫无解',
  ])('judges the claim %j by whether there is a path', (answer) => {
    expect(checkPath(maze, answer)).toMatchObject({
      legal: false,
      fewestMoves: 4,
      verdict: { code: 'path-exists' },
    });
    expect(checkPath(tileMaze('A#B'), answer)).toMatchObject({
      legal: true,
      shortest: true,
      verdict: { code: 'no-path-right' },
    });
  });

  it('says that pairs on one line are cut short, rather than taking them for cell numbers', () => {
    expect(() => checkPath(maze, '0 1 0 2 0 3 1')).toThrow(expect.objectContaining({ code: 'half-a-cell' }));
  });

  it('counts an array of cell numbers from 1 only when told to', () => {
    expect(checkPath(maze, [2, 3, 4, 8, 12]).legal).toBe(false);
    expect(checkPath(maze, [2, 3, 4, 8, 12], { coordinates: 'cell-1' }).legal).toBe(true);
  });

  it('holds to the coordinates that the teacher fixed', () => {
    expect(checkPath(maze, '1 2 1 3 1 4 2 4 3 4', { coordinates: 'row-col-0' }).legal).toBe(false);
  });

  it.each([[''], ['no idea'], ['0 1\n0\n0 3'], [[]], [[1.5]], [[[1]]], [null], [{ marks: [99] }]])(
    'refuses the answer %j',
    (answer) => {
      expect(() => checkPath(maze, answer)).toThrow(MazeError);
    },
  );
});
