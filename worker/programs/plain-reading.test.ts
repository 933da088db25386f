/** A failing verdict needs a plain reading, and a passing one needs the whole answer. */
import { describe, expect, it } from 'vitest';
import { checkPath, checkVisitOrder, solve } from '../index.js';
import { MAX_ANSWER_LINES, MAX_VISITS } from '../maze/limits.js';
import { examineOutput } from './pasted.js';
import { testProgram } from './test-program.js';
import { mazeOf } from './tiles.js';
import { student } from '../testing/student.js';

const BEND = mazeOf(['A..#.', '#.##.', '#....', '####B']);
const ROOM = mazeOf(['A..', '...', 'B..']);
const PATH = '(0,0) (0,1) (1,1) (2,1) (2,2) (2,3) (2,4) (3,4)';
const VISITS = ['0 0', '0 1', '1 1', '0 2', '2 1', '2 2', '2 3', '2 4', '3 4']
  .map((cell) => `visit ${cell}\n`)
  .join('');
const codesOf = (notes) => notes.map(({ code }) => code);
const verdictOn = (maze, text, options = {}) => examineOutput(maze, text, options).verdict;

describe('a crash', () => {
  const PYTHON =
    'Traceback (most recent call last):\n  File "a.py", line 12, in solve\n    path.apend(cur)\n    ^^^^^^^^^^\n';
  it.each([
    `${PYTHON}AttributeError: 'list' object has no attribute 'apend'`,
    'Segmentation fault (core dumped)',
    'Exception in thread "main" java.lang.ArrayIndexOutOfBoundsException: Index 5 out of bounds for length 5\n\tat Maze.solve(Maze.java:12)',
    '/tmp/a.js:12\n  path.psh(cur);\n       ^\n\nTypeError: path.psh is not a function\n    at solve (/tmp/a.js:12:8)\n\nNode.js v22.1.0',
    'Process returned -1073741819 (0xC0000005)   execution time : 1.250 s',
  ])('is the cause, and none of it is read as a path: %j', (crash) => {
    for (const text of [crash, VISITS + crash]) {
      const { verdict, causes, path } = examineOutput(BEND, text, {});
      expect([verdict, codesOf(causes), path]).toEqual(['wrong', ['crash'], undefined]);
    }
    expect(() => checkPath(BEND, crash)).toThrow(expect.objectContaining({ code: 'only-a-crash' }));
  });

  it('is an answer where it says that there is no path', () =>
    expect(verdictOn(mazeOf(['A#B']), `${PYTHON}Exception: no solution`)).toBe('right'));
});

it.each([
  ['visits without a path', 'unsure', VISITS],
  ['a blank line in a path', 'right', PATH.replaceAll(' ', '\n').replace('(2,3)', '\n(2,3)')],
  ['a path as a matrix', 'right', 'Solution:\n1 1 0 0 0\n0 1 0 0 0\n0 1 1 1 1\n0 0 0 0 1'],
  ['r0c1', 'right', PATH.replace(/\((\d),(\d)\)/g, 'r$1c$2')],
  ['a word for the goal', 'unsure', `${PATH.slice(0, -6).replaceAll(' ', '->')}->exit`],
  ['a path that really stops short', 'wrong', PATH.slice(0, -6)],
  ['a last d that points at the goal', 'right', '(0,0,1),(0,1,2),(1,1,2),(2,1,1),(2,2,1),(2,3,1),(2,4,2)'],
  [
    'a d that is not one number a way',
    'wrong',
    '(0,0,1),(0,1,2),(1,1,1),(2,1,1),(2,2,3),(2,3,1),(2,4,2),(3,4,0)',
  ],
  [
    'a third number that counts steps',
    'right',
    PATH.split(' ')
      .map((cell, at) => cell.replace(')', `,${at})`))
      .join(' '),
  ],
  ['a length in moves', 'right', `Path: ${PATH}\nLength: 7`],
  ['a length in cells', 'right', `Path: ${PATH}\nLength: 8`],
  ['a wrong length', 'wrong', `Path: ${PATH}\nLength: 10`],
  ['a wrong number with no name', 'unsure', 'YES\n10\nRDDRRRD'],
  ['a wrong cost', 'wrong', `Path: ${PATH}\nTotal cost: 31`],
  ...[
    'Memory cost: 128 KB',
    'It cost 0.0012 seconds',
    'Move cost: 1',
    'Open list length: 1',
    '时间代价：30',
    'Steps: 30',
    'Dead end, no path from (0,2)',
  ].map((line) => [`the remark “${line}”`, 'right', `Path: ${PATH}\n${line}`]),
  ...[
    'The shortest path has 9 steps',
    '最短步数：9',
    'Explored 999 states',
    'Path found with total cost of 12',
  ].map((line) => [`the claim “${line}”`, 'wrong', `Path: ${PATH}\n${line}`]),
  ['an error that the program caught', 'right', `ValueError: try again\nPath: ${PATH}`],
  ['a right count', 'right', `${VISITS}States Explored: 9\nPath: ${PATH}`],
  ['a wrong count', 'wrong', `${VISITS}States Explored: 20\nPath: ${PATH}`],
  ['a count below the path’s own', 'wrong', `States Explored: 2\nPath: ${PATH}`],
])('%s is %s', (_, verdict, text) => expect(verdictOn(BEND, text)).toBe(verdict));

it.each(['DD RDDL', '(0,0) (0,1) (1,1) (2,1) (2,0) (0,0) (1,0) (2,0)'])(
  'several paths are not joined: %s',
  (text) =>
    expect(checkPath(ROOM, text)).toMatchObject({
      shortest: true,
      notes: expect.arrayContaining([expect.objectContaining({ code: 'several-paths' })]),
    }),
);

it('a tour of every goal is not called a bug', () =>
  expect(verdictOn({ ...ROOM, goals: [2, 6] }, 'RRDDLL', { search: 'bfs' })).toBe('unsure'));

it('a header that looks like a row does not hide the drawing under it', () =>
  expect(
    checkPath(
      mazeOf(['#A#####', '#...#.#', '###.#.#', '#.....#', '###B###']),
      '5x7* o2\n*1*****\n*ooo* *\n***o* *\n*  o  *\n***2***\n',
    ).shortest,
  ).toBe(true));

describe('a longer path', () => {
  const byYan = 'RRDDLL';
  it.each([
    [{}, byYan, 'right', 'path-legal'],
    [{ search: 'dfs', textbook: 'yan' }, byYan, 'right', 'path-of-book'],
    [{ search: 'dfs', textbook: 'yan' }, 'DD', 'wrong', 'path-departs'],
    [{ search: 'bfs' }, byYan, 'wrong', 'path-longer'],
    [{ search: 'dfs' }, 'RLDD', 'wrong', 'path-comes-back'],
  ])('under %j, %s is %s', (options, text, verdict, code) => {
    const { path, replay } = examineOutput(ROOM, text, options);
    expect([path.verdict, path.check.verdict.code, replay.parting === undefined]).toEqual([
      verdict,
      code,
      verdict === 'right',
    ]);
  });
});

it('a greedy search is told so, and its heap is drawn as a heap', () => {
  const text = 'visit 0 0\nvisit 0 1\nvisit 0 2\nvisit 0 3\npath (0,0) (0,1) (0,2) (0,3)';
  const maze = mazeOf(['A99B', '1111']);
  const { causes, replay } = examineOutput(maze, text, { search: 'astar' });
  expect([codesOf(causes), replay.lanes[0].rules.algorithm]).toEqual([['orders-by-estimate'], 'greedy']);
  expect([verdictOn(maze, text, { search: 'greedy' }), examineOutput(maze, text, {}).search]).toEqual([
    'right',
    undefined,
  ]);
});

it('an A* is not called greedy where the two visit the same cells', () => {
  const cells = ['0,0', '1,0', '2,0', '2,1', '2,2', '3,2', '3,3', '3,4'].map((cell) => `(${cell})`);
  const text = `Visited: ${cells.join(' ')}\nPath: ${cells.join(' ')}`;
  const { verdict, causes } = examineOutput(mazeOf(['A9912', '1#511', '11191', '3#11B']), text, {
    search: 'dijkstra',
  });
  expect([verdict, causes]).toEqual(['wrong', []]);
});

it('cells that are each dequeued are visits, even where they make a path', () => {
  const cells = ['(0,0)', '(0,1)', '(0,2)', '(1,2)', '(2,2)'];
  const text = `${cells.map((cell) => `Dequeued ${cell}\n`).join('')}Path: ${cells.join(' ')}`;
  expect(['dfs', 'bfs'].map((search) => verdictOn(mazeOf(['A..', '.#.', '..B']), text, { search }))).toEqual([
    'right',
    'unsure',
  ]);
});

it('a program whose lone number follows the length, but is not it, states a wrong number', async () => {
  const run = student({ answer: 'moves', prints: 'never' });
  const stating = (extra) => async (input) => {
    const execution = await run(input);
    const moves = execution.output.trim();
    return moves === 'no path'
      ? execution
      : { ...execution, output: `YES\n${moves.length + extra}\n${moves}\n` };
  };
  const reports = await Promise.all([0, 2].map((extra) => testProgram({ search: 'bfs' }, stating(extra))));
  expect(reports.map(({ findings }) => codesOf(findings))).toEqual([[], ['wrong-number']]);
});

it('no maze is offered twice, even to a program that is never sure to be right', () => {
  const offered = [];
  for (let [maze, cleared] = [BEND, []]; maze;) {
    const text = `Visits: ${[...solve(maze).visited].map((cell) => `(${Math.floor(cell / maze.cols)},${cell % maze.cols})`).join(' ')}`;
    const run = examineOutput(maze, text, { search: 'bfs' }, { cleared });
    expect(offered).not.toContain(run.next?.input);
    offered.push(run.next?.input);
    [maze, cleared] = [run.next?.maze, run.cleared];
  }
  expect(offered.length).toBeGreaterThan(2);
});

it('a loop is caught within the limits, and refused beyond them', () => {
  const looping = (lines) => 'visit 0 0\nvisit 0 1\n'.repeat(lines / 2);
  expect(checkVisitOrder(BEND, looping(MAX_VISITS + 2)).verdict.code).toBe('visit-repeated');
  expect(() => checkPath(BEND, '0\n'.repeat(MAX_ANSWER_LINES + 1))).toThrow(
    expect.objectContaining({ code: 'too-many-lines' }),
  );
  const field = mazeOf([`A${'.'.repeat(200)}`, ...Array(199).fill('.'.repeat(201)), `${'.'.repeat(200)}B`]);
  expect(() => checkVisitOrder(field, solve(field).visited)).toThrow(
    expect.objectContaining({ code: 'too-many-visits' }),
  );
});
