/** Runs each function of the code panel in its own language, beside the engine. */
import { expect, test } from '@playwright/test';
import { generate, solve } from 'clew-maze';
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { importsOf, listingOf, listingText } from '../../src/features/lab/code/listing.js';
import { needCompiler } from '../browsers.js';
import { settled } from '../../worker/solvers/rules.js';
import { neighbours } from '../../worker/testing/reference.js';

const walls = generate({ rows: 9, cols: 11, seed: 4, algorithm: 'prim', loops: 1 });
const maze = { ...walls, costs: Uint16Array.from(walls.walls, (_, cell) => 1 + ((cell * cell) % 7 > 3) * 4) };
const [goal] = maze.goals;
const cells = [...maze.walls.keys()];
const estimates = cells.map(
  (cell) => Math.abs(Math.floor(cell / 11) - Math.floor(goal / 11)) + Math.abs((cell % 11) - (goal % 11)),
);
const CASES = [undefined, 'yan', 'clrs', 'cs50', 'cs188'].flatMap((textbook) =>
  ['dfs', 'bfs', 'dijkstra', 'astar'].map((algorithm) => settled({ algorithm, textbook })),
);

const braced = (list) => JSON.stringify(list).replaceAll('[', '{').replaceAll(']', '}');
const besideOf = ({ order }) => cells.map((cell) => neighbours(maze, cell, order));
const sourceIn = (language, rules) => listingText(listingOf(rules, language));

/** Each prints a line a case: the cells whose neighbours are asked for, a bar, and the path backwards. */
const PROGRAMS = {
  python: [
    'search.py',
    (rules) => `
def neighbours(cell):
    print(cell, end=' ')
    return ${JSON.stringify(besideOf(rules))}[cell]
is_goal, cost, h = (lambda c: c == ${goal}), [${maze.costs}].__getitem__, [${estimates}].__getitem__
${sourceIn('python', rules)}
parent, cell = ${rules.algorithm}(${maze.start}), ${goal}
print('|', end='')
while cell is not None:
    print(cell, end=' ')
    cell = parent[cell]
print()`,
    (cases) => cases.join(''),
    [['python3', 'search.py']],
  ],
  cpp: [
    'search.cpp',
    (rules, at) => `namespace case${at} {
      vector<vector<int>> beside = ${braced(besideOf(rules))};
      vector<int> neighbours(int cell) { cout << cell << ' '; return beside[cell]; }
      ${sourceIn('cpp', rules)}
      void run() { auto parent = ${rules.algorithm}(${maze.start}); cout << '|';
        for (int cell = ${goal}; cell >= 0; cell = parent.at(cell)) cout << cell << ' ';
        cout << endl; } }`,
    (cases) => `#include <iostream>
      int costs[] = {${maze.costs}}, estimates[] = {${estimates}};
      int cost(int c) { return costs[c]; } int h(int c) { return estimates[c]; } bool isGoal(int c) { return c == ${goal}; }
      ${cases.join('')} int main() { ${cases.map((_, at) => `case${at}::run();`).join('')} }`,
    [['g++', '-std=c++17', '-o', 'search', 'search.cpp'], ['./search']],
  ],
  java: [
    'Search.java',
    (rules, at) => `static class Case${at} {
      static int[][] beside = ${braced(besideOf(rules))};
      static int[] neighbours(int cell) { System.out.print(cell + " "); return beside[cell]; }
      ${sourceIn('java', rules)}
      static void run() { var parent = ${rules.algorithm}(${maze.start}); System.out.print('|');
        for (int cell = ${goal}; cell >= 0; cell = parent.get(cell)) System.out.print(cell + " ");
        System.out.println(); } }`,
    (cases) => `class Search { static int[] costs = {${maze.costs}}, estimates = {${estimates}};
      static int cost(int c) { return costs[c]; } static int h(int c) { return estimates[c]; }
      static boolean isGoal(int c) { return c == ${goal}; }
      ${cases.join('')} public static void main(String[] args) { ${cases.map((_, at) => `Case${at}.run();`).join('')} } }`,
    [['java', 'Search.java']],
  ],
};

for (const [language, [file, caseOf, programOf, commands]] of Object.entries(PROGRAMS)) {
  test(`each function in ${language} visits cells in Clew’s order, and finds its path`, () => {
    needCompiler({ python: 'python3', cpp: 'g++', java: 'javac' }[language]);
    const cwd = test.info().outputPath();
    mkdirSync(cwd, { recursive: true });
    writeFileSync(join(cwd, file), `${importsOf(language)}\n${programOf(CASES.map(caseOf))}`);
    const output = commands
      .map(([name, ...rest]) => execFileSync(name, rest, { cwd, encoding: 'utf8' }))
      .at(-1);
    const runs = output
      .trim()
      .split('\n')
      .map((line) => line.split('|').map((list) => [...new Set(list.trim().split(' ').map(Number))]));
    const expected = CASES.map((rules) => {
      const { taken, path } = solve(maze, rules);
      return [[...(rules.stop === 'taken' ? taken.slice(0, -1) : taken)], [...path].reverse()];
    });
    expect(runs).toEqual(expected);
  });
}
