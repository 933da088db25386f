import { expect, it } from 'vitest';
import { readClassList } from '../../../worker/exercises/class-list/read.js';
import { fairSteps } from '../../kit/sheet/setup.js';
import { sheetKeys } from './sheets.js';

it('students with one name get different mazes', async () => {
  const students = sheetKeys((await readClassList('甲\r\n\r\n 乙\t丙 \n甲', 'worksheets')).students, 9);
  expect(students.map(({ name }) => name)).toEqual(['甲', '乙 丙', '甲']);
  expect(new Set(students.map(({ key }) => key)).size).toBe(3);
});

it('a fair range holds the length asked for, and spans at most a tenth', () => {
  for (let length = 12; length <= 40; length++) {
    const [fewest, most] = fairSteps(length);
    expect([fewest <= length, length <= most, (most - fewest) * 10 <= fewest]).toEqual([true, true, true]);
  }
});
