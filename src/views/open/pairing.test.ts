import { expect, it } from 'vitest';
import { pairLists } from './pairing.js';

/** Each list of names is of one kind. */
function outcome(carves, walls) {
  const { pairs, alone } = pairLists([
    ...carves.map((name) => ({ name, format: 'carve-list' })),
    ...walls.map((name) => ({ name, format: 'wall-list' })),
  ]);
  return [
    ...pairs.map((pair) => pair.map(({ name }) => name).join('+')),
    ...alone.map(({ file, reason }) => `${file.name}: ${reason}`),
  ];
}

it.each([
  [['s13-carves.txt'], ['s13-walls.txt']],
  [['carves/s13.txt'], ['walls/s13.txt']],
  [['Carve_List_07.TXT'], ['wall list 7.txt']],
  [['s13/maze.txt'], ['s13/data.txt']],
  [['s13/carves.txt'], ['s13/s13-walls.txt']],
  [['甲-拆墙.txt'], ['甲-墙.txt']],
])('%j and %j are one maze', (carves, walls) => {
  expect(outcome(carves, walls)).toEqual([`${carves}+${walls}`]);
});

it.each([
  ['s13-carves.txt', 's14-walls.txt'],
  ['s13.txt', 's14.txt'],
  ['甲-carves.txt', '乙-walls.txt'],
])('%s and %s stay apart, and say why', (carves, walls) => {
  expect(outcome([carves], [walls])).toEqual([`${carves}: other-id`, `${walls}: other-id`]);
});

it('pairs that Export named are found among others in one folder', () => {
  const stems = ['maze-5x5-1', 'maze-5x5-2', 'week 2'];
  const named = (kind) => stems.map((stem) => `${stem}.${kind}.txt`);
  expect(outcome([...named('carves'), 's9.txt'], named('walls'))).toEqual([
    ...stems.map((stem) => `${stem}.carves.txt+${stem}.walls.txt`),
    's9.txt: no-partner',
  ]);
});

it('three lists with one name are not guessed at', () => {
  expect(outcome(['a-carves.txt', 'a.carve.txt'], ['a-walls.txt'])).toEqual([
    'a-carves.txt: several',
    'a.carve.txt: several',
    'a-walls.txt: several',
  ]);
});
