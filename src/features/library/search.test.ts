import { expect, it } from 'vitest';
import { matcher } from './search.js';

const recipe = { generator: 'prim', seed: 2, loops: 0 };
const MAZES = [
  { name: 'Week 2', rows: 5, cols: 6 },
  { name: 'week 12', rows: 5, cols: 7 },
  { name: 'week 3', rows: 2, cols: 20, recipe },
  { name: '第２周', rows: 9, cols: 9 },
];

it.each([
  ['week 2', ['Week 2']],
  ['week2', ['Week 2']],
  ['WEE', ['Week 2', 'week 12', 'week 3']],
  ['seed 2', ['week 3']],
  ['5x7', ['week 12']],
  ['5 × 6', ['Week 2']],
  ['prim', ['week 3']],
  ['第2周', ['第２周']],
  [' ', MAZES.map(({ name }) => name)],
])('%j finds %j', (query, names) => {
  expect(MAZES.filter(matcher(query)).map(({ name }) => name)).toEqual(names);
});
