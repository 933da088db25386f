/** What the tests of programs in their own form share. */
import { testSource } from '../programs/source/test-source.js';
import { backtracker, bfs, build, LISTS, MAZE } from './sources.js';

export const test = (text, task = {}, ...data) =>
  testSource(
    { search: 'bfs', ...task },
    { language: 'javascript', files: [{ name: 'maze.js', text }, ...data] },
    build,
  );
export const codesOf = (notes) => notes.map(({ code }) => code);
export const causesOf = ({ verdict, findings }) => [verdict, ...findings.map(({ cause }) => cause.code)];

export const SOLVED = `${MAZE}${bfs()}${LISTS}const path = solve(maze, [1, 1], [6, 6]);\n`;
export const PRINTS = `console.log(path ? list(path) : 'Stuck');`;
export const drawing = (wall, floor, mark) =>
  `for (const [r, c] of path ?? []) maze[r][c] = 2;
   if (path) for (const row of maze) console.log(row.map((square) => ['${floor}', '${wall}', '${mark}'][square]).join(''));`;
// It has two more parameters than Clew could fill, so only its input is a way in.
export const hiddenBfs = bfs().replace('start, goal)', 'start, goal, more, yetMore)');
export const reading = (
  source,
  rest,
) => `${hiddenBfs}${LISTS}const numbers = readFileSync(${source}).match(/\\d+/g)?.map(Number) ?? [];
  const take = (count) => numbers.splice(0, count), rowsOf = (rows, cols) => Array.from({ length: rows }, () => take(cols));
  ${rest}\n${PRINTS}`;
export const SAMPLE = {
  name: 'in.txt',
  text: '2\n7\n9\n0 0 1 0 0 0\n1 0 1 0 1 0\n0 0 0 0 1 0\n0 1 1 1 1 0\n0 0 0 1 0 0\n',
};
export const EVERY_PATH = `${MAZE}${LISTS}const found = (trail) => console.log(list(trail));${backtracker()}walk(1, 1);`;
export const FIRST_PATH = `${MAZE}${LISTS}const found = (trail) => !console.log(list(trail));${backtracker()}walk(1, 1);`;

export const MOVES = `path.slice(1).map(([r, c], at) => r > path[at][0] ? 'D' : r < path[at][0] ? 'U' : c > path[at][1] ? 'R' : 'L')`;
export const EIGHT_WAYS = SOLVED.replace('[[0,1],', '[[1,1],[1,-1],[-1,1],[-1,-1],[0,1],');
export const VISITS = `${MAZE}const queue = [[1, 1]];
  let isOut = false;
  for (const [r, c] of queue) {
    if (maze[r][c] !== 0) continue;
    maze[r][c] = 2;
    process.stdout.write('(' + r + ', ' + c + ')->');
    if ((isOut = r === 6 && c === 6)) break;
    for (const [dr, dc] of [[0, 1], [1, 0], [0, -1], [-1, 0]]) if (maze[r + dr][c + dc] === 0) queue.push([r + dr, c + dc]);
  }
  console.log(isOut ? 'Ja' : 'Nein');`;
/** It takes the first open way, and never comes back. */
export const WALK = `${MAZE}function walk(r, c) {
    if (r === 6 && c === 6) return '';
    maze[r][c] = 2;
    for (const [move, dr, dc] of [['D', 1, 0], ['R', 0, 1], ['U', -1, 0], ['L', 0, -1]])
      if (maze[r + dr][c + dc] === 0) return move + walk(r + dr, c + dc);
  }
  console.log(walk(1, 1));`;
