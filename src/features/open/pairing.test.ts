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
  [['s13/data1.txt'], ['s13/data2.txt']],
  [['alphaada_481200_7700001_carves-1.txt'], ['alphaada_LATE_481200_7700002_walls-2.txt']],
  [['甲-拆墙.txt'], ['甲-墙.txt']],
])('%j and %j are one maze', (carves, walls) => {
  expect(outcome(carves, walls)).toEqual([`${carves}+${walls}`]);
});

it.each([
  ['s13-carves.txt', 's14-walls.txt'],
  ['s13.txt', 's14.txt'],
  ['data13.txt', 'data14.txt'],
  ['maze1-carves.txt', 'maze2-walls.txt'],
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

it.each([
  [(id) => `all.zip/s${id}_4812${id}_7700001_a.txt`, (id) => `all.zip/s${id}_4812${id}_7700002_b.txt`],
  [
    (id) => `S ${id}_91${id}_assignsubmission_file_a.txt`,
    (id) => `S ${id}_91${id}_assignsubmission_file_b.txt`,
  ],
  [(id) => `s${id}_data1.txt`, (id) => `s${id}_data2.txt`],
])('each student’s two lists are found among a class’s (%#)', (carves, walls) => {
  const ids = [13, 14, 15];
  expect(outcome(ids.map(carves), ids.map(walls))).toEqual(ids.map((id) => `${carves(id)}+${walls(id)}`));
});

it('numbers that go past 2 are students’, and two students’ files on Canvas stay apart', () => {
  expect(outcome(['data1.txt', 'data3.txt'], ['data2.txt']).join()).not.toContain('+');
  expect(outcome(['a_11_7701_carves.txt'], ['b_12_7702_walls.txt']).join()).not.toContain('+');
});

it('three lists with one name are not guessed at', () => {
  expect(outcome(['a-carves.txt', 'a.carve.txt'], ['a-walls.txt'])).toEqual([
    'a-carves.txt: several',
    'a.carve.txt: several',
    'a-walls.txt: several',
  ]);
});
