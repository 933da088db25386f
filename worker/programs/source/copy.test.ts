import { expect, it } from 'vitest';
import { arraysIn, tableCopyOf } from './arrays.js';
import { copyOf } from './copy.js';
import { mainFirst } from './files.js';
import { parsed } from './syntax.js';
import { templateIn } from './template.js';

async function copied(language, text, ...others) {
  const files = await parsed(
    [{ name: 'main', text }, ...others.map((name) => ({ name, text: '' }))],
    language,
  );
  return copyOf(files[0], files).text;
}

it.each([
  [
    'c',
    'void f() { fopen("level", "r"); fopen("D:\\\\log", "w"); }',
    'void f() { fopen("maze.txt", "r"); fopen("answer.txt", "w"); }',
  ],
  [
    'cpp',
    'void f() { ofstream out("/tmp/x"); puts("in.txt is missing"); }',
    'void f() { ofstream out("answer.txt"); puts("in.txt is missing"); }',
  ],
  [
    'python',
    'NAME = "data/m.txt"\nopen("/dev/stdin")\ntime.sleep(delay / 2)',
    'NAME = "maze.txt"\nopen("/dev/stdin")\ntime.sleep(0)',
  ],
  ['c', 'int m[3][3] = {{0}, {0,1,0}, { 0 }};', 'int m[3][3] = {{0,0,0}, {0,1,0}, {0,0,0}};'],
  ['c', '#define MAP "level.txt"', '#define MAP "maze.txt"'],
  ['cpp', '#include "Stack.H"\n#include <Cstdio>', '#include "./stack.h"\n#include <cstdio>'],
  ['cpp', '#include "lib/stack.h"\n#include "sys/other.h"', '#include "./stack.h"\n#include "sys/other.h"'],
])('a copy in %s of %s', async (language, text, copy) =>
  expect(await copied(language, text, 'stack.h')).toBe(copy),
);

it('a Java array that is walled by assignments is written out', async () => {
  const copy = await copied(
    'java',
    'int[][] m = new int[4][5];\nm[0][i] = 1; m[i][0] = 1;\nm[1][2] = 1;\n// m[2][2] = 1;',
  );
  expect(copy.split('\n')[0]).toBe(
    'int[][] m = new int[][]{{1,1,1,1,1}, {1,0,1,0,1}, {1,0,0,0,1}, {1,1,1,1,1}};',
  );
  expect(copy).not.toContain('m[1][2]');
});

it.each([
  ['python', 'm = ["#.#", "..#", "#.."]'],
  ['javascript', 'const m = "#.#\\n" + "..#\\n" + "#..\\n";'],
  ['python', 'm = """\n#.#\n..#\n#..\n"""'],
  ['python', 'a = [1, 0, 1]\nb = [0, 0, 1]\nc = [1, 0, 0]\nm = [a, b, c]'],
  ['c', 'int m[3][3] = {\n1,0,1, // top\n0,0,1,\n1,0,0};'],
  ['java', 'class A { char[][] m = {"#.#".toCharArray(), "..#".toCharArray(), "#..".toCharArray()}; }'],
])('the maze is found in %s: %s', async (language, text) => {
  const [{ squares }] = arraysIn((await parsed([{ name: 'a', text }], language))[0]);
  expect(squares.map((row) => row.map(({ from }) => Number('#1'.includes(text[from]))).join(''))).toEqual([
    '101',
    '001',
    '100',
  ]);
});

it('a C array whose sides are sums is filled by its name', async () => {
  const [array] = arraysIn(
    (
      await parsed(
        [{ name: 'a', text: 'const int M[R+2][C+2]= // walls\n{\n1,0,1,\n0,0,1,\n1,0,0\n};' }],
        'c',
      )
    )[0],
  );
  expect(tableCopyOf(array, 'c').text).toMatch(/^ int M.*\n};__attribute__.*\{ M\[0\]\[0\]=/s);
});

it.each([
  ['4 5\n.S.#. \n##.#.\n.....\n.###F\n', 4],
  ['0 1 0 0\n0 1 1 0\n0 0 0 0\n5 6 7 8\n', 3],
  ['#####\n# # #\n#   #\n#   #\n### ##\n', undefined],
])('a sample’s maze is found whole, or not at all: %j', (text, rows) =>
  expect(templateIn({ name: 'a', text })?.squares.length).toBe(rows),
);

it('the file to run is the one that no other uses', () => {
  const files = Object.entries({
    'm.txt': '',
    'util.py': 'import heapq',
    'search.py': 'from util import Queue',
  });
  expect(mainFirst(files.map(([name, text]) => ({ name, text }))).map(({ name }) => name)).toEqual([
    'search.py',
    'util.py',
    'm.txt',
  ]);
});

it('a sample with fewer rows than its size promises has no maze', () =>
  expect(
    [4, 3].map((rows) => templateIn({ name: 'a', text: `${rows} 5\n01000\n01010\n00010\n` })?.squares.length),
  ).toEqual([undefined, 3]));
