import { expect, it } from 'vitest';
import { generate, write } from './index.js';
import { lossesOf } from './round-trip.js';
import { tileMaze } from './testing/reference.js';

const NOTHING = { size: undefined, blocks: 0, endpoints: false, costs: false, name: false, building: false };
const THIN = { ...generate({ rows: 4, cols: 5, seed: 1 }), name: 'thin' };
const TILES = tileMaze('#####', '#A.B#', '#.###', '#####');

it.each([
  ['a generated maze as clew', THIN, [['clew']], {}],
  ['a generated maze as line art', THIN, [['line-art']], { name: true, building: true }],
  [
    'a generated maze as tiles',
    THIN,
    [['tiles']],
    { size: { rows: 9, cols: 11 }, name: true, building: true },
  ],
  ['a generated maze as two lists', THIN, [['carve-list'], ['wall-list']], { endpoints: true, name: true }],
  ['a tile maze as line art', TILES, [['line-art']], { blocks: 16 }],
  ['a tile maze as tiles', TILES, [['tiles']], {}],
  ['a tile maze as CSV', TILES, [['tiles', { style: 'csv' }]], { endpoints: true }],
])('what %s loses', (_, maze, files, losses) => {
  expect(
    lossesOf(
      maze,
      files.map((file) => write(maze, ...file)),
    ),
  ).toEqual({ ...NOTHING, ...losses });
});
