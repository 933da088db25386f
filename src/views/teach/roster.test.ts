import { expect, it } from 'vitest';
import { rosterIn } from './roster.js';

const CLASS = [
  { id: '0071', name: '张三' },
  { id: 'AB72', name: '李四' },
];

it.each([
  '0071 张三\nab72 李四',
  '张三\u3000００７１\r\n\r\n李四 AB 72\r\n',
  '0071张三\nAB72李四',
  '1. 0071 张三\n2. AB72 李四',
  '序号\t学号\t姓名\t性别\t班级\n1\t0071\t张三\t男\t计科2601\n2\tAB72\t李四\t女\t计科2601',
  '\ufeff"Name","ID","Email"\n"张三",="0071",a1@example.edu\n"李四","AB72",a2@example.edu\n,,\n',
  '2026 秋季 名单\n导出时间\t2026-09-01\n\n姓名\t学号\n张三\t0071\n李四\tAB72\n合计 2 人',
  'Name\tPhone\tStudent ID\n张三\t5550100001\t0071\n李四\t5550100002\tAB72',
  'sep=,\nStudent,ID\nPoints Possible,\n张三,0071\n李四,AB72',
  '0071，张三\nAB72，李四\n0071，张三',
])('a class list is read from %j', (text) => expect(rosterIn(text)).toEqual(CLASS));

it('a class list may have no names, no digits, or names in two columns', () => {
  expect(rosterIn('007\n008')).toEqual([
    { id: '007', name: '' },
    { id: '008', name: '' },
  ]);
  expect(rosterIn('red fox\nblue jay').map(({ id }) => id)).toEqual(['REDFOX', 'BLUEJAY']);
  expect(rosterIn('First,Last,ID\nRed,Fox,17')).toEqual([{ id: '17', name: 'Red Fox' }]);
  expect(rosterIn('Name\tNetID\nRed Fox\trfox\nBlue Jay\tbjay2').map(({ id }) => id)).toEqual([
    'RFOX',
    'BJAY2',
  ]);
  expect(rosterIn('')).toEqual([]);
});
