import { strToU8, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { sample, workbookOf } from '../../testing/class-samples.js';
import { classListText, readClassList } from './read.js';

const read = (text, choice) => readClassList(text, 'homework', choice);
const rosterIn = async (text, choice) =>
  (await read(text, choice)).students.map(({ id, name }) => ({ id, name }));
const linesIn = async (text, choice) => (await rosterIn(text, choice)).map(({ id, name }) => `${id}|${name}`);
const reasonsIn = async (text) => (await read(text)).leftOut.map(({ number, reason }) => [number, reason]);
const textOf = (bytes) => classListText(new Blob([bytes]));
const sampleText = async (name) => (await textOf(sample(name))).text;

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
  '序号 学号 姓名 性别\n1 0071 张三 男\n2 AB72 李四 女',
  '0071，张三\nAB72，李四\n0071，张三',
])('a class list is read from %j', async (text) => expect(await rosterIn(text)).toEqual(CLASS));

it('a class list may have no names, no digits, or names in two columns', async () => {
  expect(await rosterIn('007\n008')).toEqual([
    { id: '007', name: '' },
    { id: '008', name: '' },
  ]);
  expect((await rosterIn('red fox\nblue jay')).map(({ id }) => id)).toEqual(['REDFOX', 'BLUEJAY']);
  expect(await rosterIn('First,Last,ID\nRed,Fox,17')).toEqual([{ id: '17', name: 'Red Fox' }]);
  expect((await rosterIn('Name\tNetID\nRed Fox\trfox\nBlue Jay\tbjay2')).map(({ id }) => id)).toEqual([
    'RFOX',
    'BJAY2',
  ]);
  expect(await rosterIn('')).toEqual([]);
});

const ENGLISH = ['Ada Alpha', 'Ben Beta', 'Cy Gamma', 'Di Delta', 'Ed Epsilon', 'Flo Zeta'];
const CHINESE = ['张三', '李四', '王五', '赵六', '孙七', '周八'];
const numbered = (at) => `2024007${at + 1}`;
const address = (at) => `${ENGLISH[at].split(' ')[0].toUpperCase()}@EXAMPLE.EDU`;

it.each([
  ['canvas-gradebook.csv', numbered, ENGLISH.map((name) => name.split(' ').reverse().join(', ')), []],
  ['blackboard-blank-id.csv', (at) => `S${numbered(at)}`, ENGLISH, Array(6).fill('username')],
  [
    'moodle-grades-blank-idnumber.csv',
    (at) => ([2, 4].includes(at) ? address(at) : numbered(at)),
    ENGLISH,
    ['email', 'email'],
  ],
  [
    'moodle-participants-default.csv',
    (at) => `S${numbered(at)}@EXAMPLE.EDU`,
    ENGLISH,
    Array(6).fill('email'),
  ],
  ['moodle-worksheet-default.csv', address, ENGLISH, Array(6).fill('email')],
  ['moodle-zh.csv', numbered, CHINESE, []],
  ['xuexitong.tsv', numbered, CHINESE, []],
  ['jiaowu-dept-first.tsv', (at) => `202400710${at}`, CHINESE, []],
])('%s has its six students', async (file, idAt, names, standIns) => {
  const { students } = await read(await sampleText(file));
  expect(students.map(({ id, name }) => [id, name])).toEqual(names.map((name, at) => [idAt(at), name]));
  expect(students.flatMap(({ standIn }) => standIn ?? [])).toEqual(standIns);
});

it.each([
  ['0071 Ada Alpha\n0072 King, Jr.', ['0071|Ada Alpha', '0072|King, Jr.']],
  ['0071 Alpha, Ada\n0072 King, Martin, Jr.', ['0071|Alpha, Ada', '0072|King, Martin, Jr.']],
  ['Alpha, Ada 0071\nKing, Jr. 0072', ['0071|Alpha, Ada', '0072|King, Jr.']],
  ['0071,Ada\n0072,King, Jr.\n0073,Cy', ['0071|Ada', '0072|King, Jr.', '0073|Cy']],
  ['ID Name\n0071 Ada Alpha\n0072 Ben', ['0071|Ada Alpha', '0072|Ben']],
  ['aalpha Ada Alpha\nbbeta2 Ben Beta', ['AALPHA|Ada Alpha', 'BBETA2|Ben Beta']],
  ['aalpha\tAda Alpha\nbbeta2\tBen Beta\ncgamma\tCy', ['AALPHA|Ada Alpha', 'BBETA2|Ben Beta', 'CGAMMA|Cy']],
  ['0071,Sid\n0072,Ben', ['0071|Sid', '0072|Ben']],
  ['Nummer;Naam\n0071;Ada\n0072;Ben', ['0071|Ada', '0072|Ben']],
  ['学号\t姓名\n0071\t张三\n0072\t李四\n0073 王五', ['0071|张三', '0072|李四', '0073|王五']],
  ['ID,Name\n0071,"Ada\n0072,Ben', ['0071|Ada', '0072|Ben']],
  ['ID\tName\n20,240,071\tAda', ['20240071|Ada']],
  ['Name,ID\n,-\nAda,0071\nBen,0072\nTotal,143', ['0071|Ada', '0072|Ben']],
  ['ID,Name,Username\n0071,Nan,nan\n#N/A,Ben,bbeta', ['0071|Nan', 'BBETA|Ben']],
  ['Student;Fluency\nAda;4\nBen;5\nCy;4', ['ADA|Ada', 'BEN|Ben', 'CY|Cy']],
  ['Student;ID;SIS User ID\nAlpha, Ada;4812;0071\nStudent, Test;4990;', ['0071|Alpha, Ada']],
  ['ID,SIS User ID,Student\n,,Points Possible\n4812,0071,Ada\n4990,,"Student, Test"', ['0071|Ada']],
  ['Student ID\n0071\n0072', ['0071|', '0072|']],
])('%j is read as %j', async (text, lines) => expect(await linesIn(text)).toEqual(lines));

it('each line that is left out has its number and its reason', async () => {
  expect(await reasonsIn(await sampleText('canvas-gradebook.csv'))).toEqual([
    [1, 'heading'],
    [2, 'note'],
    [9, 'test-student'],
  ]);
  expect(await reasonsIn(await sampleText('excel-scientific.tsv'))).toEqual([
    [1, 'heading'],
    ...[2, 3, 4, 5, 6, 7].map((line) => [line, 'rounded']),
  ]);
  expect(
    await reasonsIn(`Week 6\n\nID,Name\n0071,"Ada\nAlpha"\n,Ben\n0071,Cy\n${'9'.repeat(41)},Di`),
  ).toEqual([
    [1, 'note'],
    [3, 'heading'],
    [6, 'no-id'],
    [7, 'repeat'],
    [8, 'long-id'],
  ]);
});

it('the teacher’s choice of columns holds for lists with those columns', async () => {
  const choice = { id: 'D: SIS Login ID', name: 'E: Section' };
  expect((await linesIn(await sampleText('canvas-gradebook.csv'), choice))[0]).toBe('AALPHA|CS 101');
  expect((await linesIn(await sampleText('xuexitong.tsv'), choice))[0]).toBe('20240071|张三');
});

it('worksheets keep repeats and lines with no ID, and drop the headings', async () => {
  const labelsIn = async (text) =>
    (await readClassList(text, 'worksheets')).students.map(({ label }) => label);
  expect(await labelsIn('Name\nAlpha, Ada\nAlpha, Ada')).toEqual(['Alpha, Ada', 'Alpha, Ada']);
  expect(await labelsIn('学号\t姓名\t性别\n0071\t张三\t男\n\t李四\t女')).toEqual(['0071 张三', '李四']);
  expect(await labelsIn('0071,Ada\n0072,Ben\nCy')).toEqual(['0071,Ada', '0072,Ben', 'Cy']);
});

it('a workbook is read as its sheet would paste, with long IDs whole', async () => {
  const workbook = workbookOf([
    ['学号', '姓名'],
    [202401000071, '张\t三'],
    ['0072', '李四'],
  ]);
  expect(await textOf(workbook)).toEqual({ text: '学号\t姓名\n202401000071\t"张\t三"\n0072\t李四' });
});

it('a workbook’s list may follow a cover sheet', async () => {
  const cover = [['Exported today'], ['Week 6'], ['Room 4']];
  expect(
    await textOf(
      workbookOf(cover, [
        ['ID', 'Name'],
        [71, 'Ada'],
      ]),
    ),
  ).toEqual({ text: 'ID\tName\n71\tAda' });
  expect(await textOf(workbookOf([['Week 6']], [[71], [72]]))).toEqual({ text: '71\n72' });
});

it.each([
  ['an old workbook', Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0, 0), 'not-a-list'],
  ['another zip', zipSync({ 'a.txt': strToU8('a') }), 'not-a-list'],
  ['a cut workbook', workbookOf([['a']]).slice(0, 200), 'not-a-list'],
  ['a web page', strToU8('<html><table>'), 'not-a-list'],
  ['an empty file', new Uint8Array(), 'empty'],
])('%s is refused as a class list', async (_, bytes, problem) =>
  expect(await textOf(bytes)).toEqual({ problem }),
);
