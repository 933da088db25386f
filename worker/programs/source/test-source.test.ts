import { describe, expect, it } from 'vitest';
import { bfs, LISTS, MAZE } from '../../testing/sources.js';
import {
  codesOf,
  drawing,
  EIGHT_WAYS,
  MOVES,
  VISITS,
  EVERY_PATH,
  hiddenBfs,
  PRINTS,
  reading,
  SOLVED,
  test,
} from '../../testing/source-tests.js';

describe('a right program passes as it is, and is told what was understood', () => {
  it.each([
    ['an array', SOLVED + PRINTS, 'takes-array'],
    [
      'columns first, between ends that do not tell',
      SOLVED + PRINTS.replace('list(path)', 'list(path.map(([r, c]) => [c, r]))'),
      'as-x-y',
    ],
    ['a drawing in brackets', SOLVED + drawing('[@]', '[ ]', '[*]'), 'paths-only'],
    ['a drawing in wide symbols', SOLVED + drawing('▉', '  ', '◇'), 'paths-only'],
    [
      'a drawing after a prompt',
      `${SOLVED}process.stdout.write('Result:');${drawing('#', ' ', '*')}`,
      'paths-only',
    ],
    [
      'moves after another cell',
      `${SOLVED}if (path) console.log('At (6, 6)! Way: ' + ${MOVES}.join(''));`,
      'paths-only',
    ],
    ['a length', `${SOLVED}console.log(path ? path.length : -1);`, 'gives-length'],
    [
      'a list of walls',
      reading(
        0,
        'const [rows, cols, count] = take(3), [a, b] = [take(2), take(2)], maze = Array.from({ length: rows }, () => Array(cols).fill(0)); for (const [r, c] of rowsOf(count, 2)) maze[r][c] = 1; const path = solve(maze, a, b);',
      ),
      'takes-wall-list',
    ],
    [
      'a path without its start, between ends in the source',
      `${MAZE}${bfs()}${LISTS}const path = solve(maze, [3, 1], [1, 5])?.slice(1);${PRINTS}`,
      'takes-array',
    ],
    [
      'arrows alone, with no walls',
      `${SOLVED}if (path) for (const [r, row] of maze.entries()) console.log(row.map((_, c) => 'ABCD'[path.findIndex((cell) => String(cell) === String([r, c])) % 4] ?? '#').join(' '));`,
      'paths-only',
    ],
    ['yes or no', `${SOLVED}console.log(path ? 'Ja' : 'Nein');`, 'gives-reach'],
    ['an exception for no path', `${SOLVED}if (!path) throw new Error('Stuck');${PRINTS}`, 'takes-array'],
    [
      'the path of another maze too',
      `${SOLVED}console.log('path', list([[1, 1], [1, 2], [6, 5], [6, 6]]));if (path) console.log('path', list(path));`,
      'takes-array',
    ],
    ['a menu without end', `${SOLVED}${PRINTS}for (;;) console.log('Choose again');`, 'goes-on'],
    [
      'a menu whose first choice is another search',
      `${SOLVED}console.log('1. Depth first 2. Breadth first');
       const choice = parseInt(readFileSync(0));
       if (choice === 1 && path) path.splice(1, 0, path[1], path[0]);
       if (choice === 1 || choice === 2) ${PRINTS}`,
      'typed',
    ],
    ['a function alone', bfs(), 'takes-call'],
    [
      'a class that is built with its maze',
      `class Finder { constructor(grid) { this.grid = grid; } find(start, goal) { ${hiddenBfs} return solve(this.grid, start, goal); } }`,
      'takes-call',
    ],
    [
      'a function whose wall is a digit in quotes',
      `function escape(maze) { ${hiddenBfs}
         const at = (mark) => [maze.findIndex((row) => row.includes(mark)), maze.find((row) => row.includes(mark)).indexOf(mark)];
         const ends = [at('S'), at('E')];
         return solve(maze.map((row) => row.map((square) => Number(square == '1'))), ...ends); }`,
      'takes-call',
    ],
    [
      'a table of ones on its path, as Node prints it',
      `${SOLVED}if (path) console.log(JSON.stringify(maze.map((row, r) => row.map((_, c) => Number(path.some((cell) => String(cell) === String([r, c])))))));`,
      'paths-only',
    ],
    [
      'moves after an S, and words',
      `${SOLVED}if (path) console.log('S ' + ${MOVES}.join(' ') + ' You win!');`,
      'paths-only',
    ],
    [
      'any gap in its frame for an exit',
      `${MAZE.replace('[1, 1, 1, 1, 1, 1, 1, 1]', '[1, 0, 1, 1, 1, 0, 1, 1]').replace('[1, 0, 1, 0, 0, 0, 0, 1]', '[1, 0, 1, 0, 0, 0, 0, 0]')}${hiddenBfs}
       console.log(solve(maze, [0, 1], [0, 5]) ?? solve(maze, [0, 1], [6, 7]) ? 'Ja' : 'Nein');`,
      'gives-reach',
    ],
    [
      'its start in a corner of its frame',
      `${MAZE.replace('[1, 1, 1', '[0, 0, 1')}${hiddenBfs}${LISTS}const path = solve(maze, [0, 0], [6, 6]);${PRINTS}`,
      'takes-array',
    ],
    [
      'an exit status that is chance',
      `${SOLVED}console.log(path ? 'Ja' : 'Nein'); if (path?.length === 11) throw '';`,
      'gives-reach',
    ],
    ['a count of paths', `${SOLVED}console.log('Ways out: ' + (path ? 3 : 0));`, 'gives-reach'],
    ['all of it on standard error', `${SOLVED}${PRINTS.replace('log', 'error')}`, 'paths-only'],
    [
      'an assertion for yes',
      `${SOLVED}if (!path) throw 'AssertionError: false'; console.log('All passed');`,
      'gives-reach',
    ],
    ['its visits on the line of its yes or no', VISITS, 'gives-reach'],
    ['eight directions', EIGHT_WAYS + PRINTS, 'moves-eight-ways'],
    [
      'eight directions, and only yes or no',
      `${EIGHT_WAYS}console.log(path ? 'Ja' : 'Nein');`,
      'moves-eight-ways',
    ],
    [
      'ends that are constants with names',
      `${MAZE}${hiddenBfs}${LISTS}const START_ROW = 3; /* top */ const START_COL = 4; /* left */ const EXIT_ROW = 6; /* bottom */ const EXIT_COL = 3;
       console.log(solve(maze, [START_ROW, START_COL], [EXIT_ROW, EXIT_COL]) ? 'Ja' : 'Nein');`,
      'takes-array',
    ],
    [
      'two equal markers for its ends',
      `${MAZE.replace('[1, 0, 0, 0, 0,', '[1, 0, 0, 0, 5,').replace('[1, 0, 1, 0,', '[1, 5, 1, 0,')}${hiddenBfs}
       const ends = maze.flatMap((row, r) => row.flatMap((square, c) => (square === 5 ? [[r, c]] : [])));
       console.log(solve(maze.map((row) => row.map((square) => square % 5)), ...ends) ? 'Ja' : 'Nein');`,
      'takes-array',
    ],
    [
      'its ends as arguments',
      `${MAZE}${hiddenBfs}${LISTS}const path = solve(maze, [+process.argv[2], +process.argv[3]], [+process.argv[4], +process.argv[5]]);${PRINTS}`,
      'passed-arguments',
    ],
    [
      'an input that it evaluates',
      `${hiddenBfs}${LISTS}const [maze, a, b] = readFileSync(0).trim().split('\\n').map((line) => JSON.parse(line.replace('(', '[').replace(')', ']')));
       const path = solve(maze, a, b);${PRINTS}`,
      'takes-input',
    ],
    [
      'a second number that it ignores',
      reading(0, 'const [side] = take(2), path = solve(rowsOf(side, side), [0, 0], [side - 1, side - 1]);'),
      'tested-square',
    ],
    [
      'a function for squares',
      bfs()
        .replace('start, goal) {', ') { const start = [0, 0], goal = [maze.length - 1, maze.length - 1];')
        .replace('maze, )', 'maze)'),
      'tested-square',
    ],
    [
      'ends from 1 before the maze',
      reading(
        0,
        'const [rows, cols] = take(2), [a, b] = [take(2), take(2)].map((end) => end.map((at) => at - 1)), path = solve(rowsOf(rows, cols), a, b);',
      ),
      'takes-input',
    ],
    [
      'a file of any name',
      reading(
        '"C:/work/level"',
        'const [rows, cols] = take(2), path = solve(rowsOf(rows, cols), [0, 0], [rows - 1, cols - 1]);',
      ),
      'tested-corners',
    ],
    [
      'a file that it asks for',
      reading(
        'readFileSync(0).trim()',
        'const [rows, cols] = take(2), path = solve(rowsOf(rows, cols), [0, 0], [rows - 1, cols - 1]);',
      ),
      'takes-input',
    ],
    [
      'a largest size',
      reading(
        0,
        'const [side] = take(1), path = side <= 10 && solve(rowsOf(side, side), [0, 0], [side - 1, side - 1]);',
      ),
      'tested-to-side',
    ],
  ])('%s', async (_, text, note) => {
    const report = await test(text);
    expect(report.findings.map(({ message, input }) => message + input).join()).toBe('');
    expect([report.verdict, codesOf(report.notes)]).toEqual(['pass', expect.arrayContaining([note])]);
  });

  it('every path', async () => {
    const { verdict, notes } = await test(EVERY_PATH, { search: 'dfs' });
    expect([verdict, codesOf(notes)]).toEqual(['pass', expect.arrayContaining(['gives-paths'])]);
  });

  it('in a sentence, and by its lines', async () => {
    const { notes, understood } = await test(SOLVED + PRINTS);
    expect(notes[0].message).toBe(
      'Your maze is the array on line 1 of maze.js: 8 × 8, 1 is a wall, from (1,1) to (6,6).',
    );
    expect(understood.place).toEqual({ file: 'maze.js', first: 1, last: 10 });
  });

  it('that its “DFS” finds only the paths of a BFS', async () =>
    expect(codesOf((await test(SOLVED + PRINTS, { search: 'dfs' })).notes)).toContain('paths-of-bfs'));

  it('that costs were not tested', async () =>
    expect(codesOf((await test(SOLVED + PRINTS, { search: 'astar' })).notes)).toContain('tested-no-costs'));
});
