import { describe, expect, it } from 'vitest';
import { tileMaze } from '../testing/reference.js';
import { examine } from './examine.js';
import { read } from './read.js';

const text = (...lines: string[]) => lines.join('\n') + '\n';
const codes = (input) => read(input).notes.map(({ code }) => code);
const FIELD = tileMaze('.#..B', '.#.#.', 'A..#.');
const ROWS = [
  [0, 1, 0, 0, 0],
  [0, 1, 0, 1, 0],
  [0, 0, 0, 1, 0],
];

describe('reads without a doubt', () => {
  it.each([
    [
      'endpoints in fields',
      JSON.stringify({ grid: ROWS, start: { row: 2, col: 0 }, end: { row: 0, col: 4 } }, null, 2),
    ],
    ['endpoints as x and y', JSON.stringify({ start: { x: 0, y: 2 }, goal: { x: 4, y: 0 }, map: ROWS })],
    [
      'endpoints in variables',
      `int m[3][5] = ${JSON.stringify(ROWS).replaceAll('[', '{').replaceAll(']', '}')};\nint startRow = 2, startCol = 0;\nint endRow = 0, endCol = 4;`,
    ],
    [
      'endpoints as text and as floats',
      `{"grid": ${JSON.stringify(ROWS)}, "start": ["2", "0"], "end": [0.0, 4.0]}`,
    ],
    ['a flat array', JSON.stringify({ cols: 5, data: ROWS.flat(), start: [2, 0], end: [0, 4] })],

    ['a legend', text('k = wall, u = corridor, m = entrance, z = exit', 'ukuuz', 'ukuku', 'muuku')],
    [
      'a legend of digits',
      text('0 = corridor, 1 = wall, 2 = exit, 3 = entrance', '0 1 0 0 2', '0 1 0 1 0', '3 0 0 1 0'),
    ],
    ['a legend in Russian', text('// 1 - стена, 2 - выход, 3 - вход', '0 1 0 0 2', '0 1 0 1 0', '3 0 0 1 0')],
    ['a legend in a Markdown list', text('- `k`: wall', '- `u`: floor', '', 'ukuuE', 'ukuku', 'Suuku')],
    ['a plain string of several lines', text('let maze = ".#..E', '.#.#.', 'S..#.";')],
    ['walls of -1', text('0,-1,0,0,E', '0,-1,0,-1,0', 'S,0,0,-1,0')],
    [
      'constants for squares',
      text(
        'int m[3][5] = {{PATH, WALL, PATH, PATH, EXIT},',
        '{PATH, WALL, PATH, WALL, PATH},',
        '{START, PATH, PATH, WALL, PATH}};',
      ),
    ],
    [
      'a table with rules',
      text(
        ...['. # . . E', '. # . # .', 'S . . # .'].flatMap((row) => [
          '+---+---+---+---+---+',
          `| ${row.replaceAll(' ', ' | ')} |`,
        ]),
        '+---+---+---+---+---+',
      ),
    ],
    ['an array in comments', text('// int m[][] = {{0,1,0,0,3},', '//   {0,1,0,1,0},', '//   {2,0,0,1,0}};')],
    [
      'flags for each square',
      JSON.stringify(
        ROWS.map((row, y) =>
          row.map((wall, x) => ({
            row: y,
            col: x,
            isStart: y === 2 && x === 0,
            isFinish: y === 0 && x === 4,
            isWall: wall === 1,
          })),
        ),
      ),
    ],
  ])('%s', (_, input) => {
    expect(read(input).maze).toEqual(FIELD);
    expect(codes(input)).not.toContain('ambiguous');
  });

  it('a C array whose rows of zeros are shortened', () => {
    expect(read('int m[3][4] = {{0,1,1,0},\n{0},\n{1,1}};').maze).toEqual(tileMaze('A##.', '....', '##.B'));
  });

  const walls = [13, 1, 7, 13, 4, 7];
  const has = (cell: number, bit: number) => (walls[cell] & bit) !== 0;
  it.each([
    (cell) => ({
      row: Math.floor(cell / 3),
      col: cell % 3,
      walls: { top: has(cell, 1), right: has(cell, 2), bottom: has(cell, 4), left: has(cell, 8) },
    }),
    (cell) => ({
      x: cell % 3,
      y: Math.floor(cell / 3),
      N: +!has(cell, 1),
      S: +!has(cell, 4),
      E: +!has(cell, 2),
      W: +!has(cell, 8),
    }),
    (cell) => ({ walls: [1, 2, 4, 8].map((bit) => has(cell, bit)), visited: true }),
  ])('an object for each cell (case %#)', (cellOf) => {
    const input = JSON.stringify({ width: 3, cells: walls.map((_, cell) => cellOf(cell)) }, null, 1);
    expect(read(input).maze).toMatchObject({ rows: 2, cols: 3, walls: Uint8Array.from(walls) });
    expect(codes(input)).not.toContain('ambiguous');
  });

  it('a maze with a banner right under its wall', () => {
    const rows = ['#########', '#A..#...#', '#.#...#B#', '#########'];
    expect(read(text(...rows, '#########', '# Solved#', '#########')).maze).toEqual(tileMaze(...rows));
  });
});

it('folds one line of squares by the size above it, rows first', () => {
  expect(read('3 5\n0 1 0 0 3 0 1 0 1 0 2 0 0 1 0\n').maze).toEqual(FIELD);
});

describe('a drawn path is no wall', () => {
  it.each([
    [text('#######', '#S..#E#', '# #.#.#', '# #...#', '#######'), 7],
    [text('##############', 'S:::::::##:::G', '##  ##::##::##', '##  ##::::::##', '##############'), 9],
    [text('██████████████', 'S ######██## G', '██  ██##██##██', '██  ██######██', '██████████████'), 9],
    [text('+---+---+---+', '| S # # | E |', '+---+###+ # +', '|     # # # |', '+---+---+---+'), 3],
    [text('+--+--+--+--+', '|S  1 |4  E |', '+--+  +  +--+', '|   2  3    |', '+--+--+--+--+'), 4],
  ])('in %j', (input, marks) => {
    expect(examine(input).pathCells).toHaveLength(marks);
  });
});

it.each([
  ['coordinate-list', text('6 8', '5', '0 3', '1 1', '1 5', '4 6', '5 7')],
  ['coordinate-list', 'walls = [(0, 3), (1, 1), (1, 5), (4, 6), (5, 7)]'],
  ['number-table', text('17 64 81 20', '12 55 67 31', '19 71 90 44')],
  ['code-without-grid', text('#include <stdio.h>', 'int main() {', '  solve(maze);', '  return 0;', '}')],
  [
    'problem-list',
    text('version 1', '0\tarena.map\t49\t49\t1\t11\t1\t12\t1', '0\tarena.map\t49\t49\t1\t12\t1\t10\t2'),
  ],
])('a refusal says that the text is a %s', (code, input) => {
  expect(() => read(input)).toThrow(expect.objectContaining({ code }));
});
