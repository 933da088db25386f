/** Writes mazes as other people's programs and editors do, in random mixes. Nothing here uses the engine's writers. */
import { generate } from '../generators/generate.js';
import type { Random } from '../maze/random.js';
import { shortestPath, tileMaze } from './reference.js';

export const pick = <T>(random: Random, choices: readonly T[]): T => choices[random.below(choices.length)];
const count = (length: number, from = 0) => Array.from({ length }, (_, at) => at + from);

/** Rows of `#`, `.`, `A` and `B`: a walled maze, one without its outer wall, or scattered blocks with a way through. */
export function someRows(random: Random): string[] {
  const [rows, cols, kind] = [3 + random.below(6), 3 + random.below(8), random.below(4)];
  let squares = count(2 * rows + 1).map(() => Array<string>(2 * cols + 1).fill('#'));
  generate({ rows, cols, seed: random.below(1e6), loops: pick(random, [0, 0.3]) }).walls.forEach(
    (bits, cell) => {
      const [y, x] = [2 * Math.floor(cell / cols) + 1, 2 * (cell % cols) + 1];
      squares[y][x] = '.';
      if (!(bits & 2)) squares[y][x + 1] = '.';
      if (!(bits & 4)) squares[y + 1][x] = '.';
    },
  );
  if (kind >= 2) squares = squares.slice(1, -1).map((row) => row.slice(1, -1));
  if (kind === 3) squares = squares.map((row) => row.map((square) => (random.below(3) ? square : '.')));
  const inset = kind === 0 ? 1 : 0;
  squares[kind < 2 ? 1 : 0][inset] = 'A';
  squares[squares.length - (kind < 2 ? 2 : 1)][squares[0].length - 1 - inset] = 'B';
  return squares.map((row) => row.join(''));
}

/** The rows with the shortest path drawn in: `mark` gets each step's number. */
export function solvedRows(
  rows: string[],
  mark: (step: number) => string,
  spell = (char: string) => char,
): string[][] {
  const cells = rows.map((row) => Array.from(row, spell));
  shortestPath(tileMaze(...rows))
    .slice(1, -1)
    .forEach(
      (cell: number, at: number) =>
        (cells[Math.floor(cell / rows[0].length)][cell % rows[0].length] = mark(at + 1)),
    );
  return cells;
}

/** Wall, floor, start and goal. */
const ALPHABETS = [
  '#.SE',
  '#.AB',
  '# SG',
  '█ AB',
  '10SE',
  '1023',
  'X.SG',
  'XOSE',
  '* SF',
  '% SE',
  '@.SE',
  '@-SG',
  'H~SG',
  '■□SE',
  'W.SE',
];
const PATH_MARKS = ['', '', '', '', '*', '+', 'o', '.', 'steps'];

type Rows = (cells: string[][]) => string;
const joined =
  (between: string, before = '', after = ''): Rows =>
  (cells) =>
    cells.map((row) => before + row.join(between) + after).join('\n');
const quoted = (cells: string[][], quote: string) =>
  cells.map((row) => row.map((cell) => (/^\d+$/.test(cell) ? cell : quote + cell + quote)));
const values = (cells: string[][]) =>
  cells.map((row) => row.map((cell) => (/^\d+$/.test(cell) ? Number(cell) : cell)));
const sizeOf = (cells: string[][]) => ({ height: cells.length, width: cells[0].length });

/** These need a character a square. */
const PACKED: Record<string, Rows> = {
  packed: joined(''),
  indented: joined('', '    '),
  spaced: joined(' ', '', ' '),
  doubled: (cells) =>
    joined('')(cells.map((row) => row.map((cell) => (/[SEABGF]/.test(cell) ? `${cell} ` : cell + cell)))),
  slashes: joined('', '// '),
  javadoc: (cells) => `/**\n${joined('', ' * ')(cells)}\n */`,
  numbered: (cells) => cells.map((row, at) => `${String(at).padStart(2)}: ${row.join('')}`).join('\n'),
  strings: (cells) => `maze = [\n${joined('', '    "', '",')(cells)}\n]`,
  lists: (cells) => `maze = [\n${joined('', "    list('", "'),")(cells)}\n]`,
  joined: (cells) => `String maze = ${cells.map((row) => `"${row.join('')}\\n"`).join(' +\n    ')};`,
  printf: joined('', '  printf("', '\\n");'),
  'long string': (cells) => `MAZE = """\\\n${joined('')(cells)}"""`,
  'one string': (cells) => JSON.stringify({ name: 'level 1', maze: joined('')(cells) }),
};
const SEPARATED: Record<string, Rows> = {
  csv: joined(','),
  semicolons: joined(';', '', ';'),
  tabs: joined('\t'),
  aligned: (cells) => joined('')(cells.map((row) => row.map((cell) => cell.padStart(4)))),
  'indexed csv': (cells) =>
    joined(',')([
      ['', ...count(cells[0].length).map(String)],
      ...cells.map((row, at) => [String(at), ...row]),
    ]),
  markdown: (cells) =>
    joined(' | ', '| ', ' |')([count(cells[0].length, 1).map(String), cells[0].map(() => '---'), ...cells]),
  c: (cells) =>
    `char m[${cells.length}][${cells[0].length}] = {\n${joined(', ', '  {', '},')(quoted(cells, "'"))}\n};`,
  python: (cells) => `grid = [${joined(', ', '[', ']')(quoted(cells, '"')).replaceAll('\n', ',\n        ')}]`,
  json: (cells) => JSON.stringify({ ...sizeOf(cells), grid: values(cells) }, null, 2),
  flat: (cells) => JSON.stringify({ ...sizeOf(cells), cells: values(cells).flat() }),
  objects: (cells) =>
    JSON.stringify(values(cells).flatMap((row, y) => row.map((type, x) => ({ x, y, type })))),
};

const ABOVE = [
  '',
  '',
  'Maze 3\n',
  'Generated maze:\n\n',
  '# week 2\n',
  '迷宫如下：\n',
  '=====\n',
  'SIZE\n',
  '```\n',
];
const BELOW = [
  '',
  '\n',
  '\n\nPath length: 24\n',
  '\nSolved in 0.02 s\n',
  '\n\nRRDDLLDDRR\n',
  '\n(1,1) -> (1,2) -> (2,2)\n',
  '\n+--------+\n| Solved |\n+--------+\n',
];
const CODE = [
  'import sys\n\ndef solve(maze, start, end):\n    queue = [(start, [])]\n    moves = [(0, 1), (1, 0), (0, -1), (-1, 0)]\n    return None\n\n',
  '',
];

export function someSpelling(random: Random, rows: string[]): { text: string; name: string } {
  // Without an outer wall to show otherwise, 1 is the wall by custom.
  const alphabet = pick(
    random,
    rows[0].includes('.') || rows[0].includes('A') ? ALPHABETS : [...ALPHABETS, '01SE'],
  );
  const drawn = pick(random, PATH_MARKS);
  const mark = alphabet.includes(drawn) || (drawn === 'steps' && /\d/.test(alphabet)) ? '' : drawn;
  const spell = (char: string) => alphabet['#.AB'.indexOf(char)];
  const cells = solvedRows(rows, (step) => (mark === 'steps' ? String(step) : mark || alphabet[1]), spell);
  const writers = Object.entries({ ...(mark === 'steps' ? {} : PACKED), ...SEPARATED });
  const [name, writer] = pick(
    random,
    writers.filter(([name]) => name !== 'doubled' || !/\d/.test(alphabet)),
  );
  const body = writer(cells);
  const isCode = /[=[{(]/.test(body);
  const above = isCode
    ? pick(random, CODE)
    : pick(random, ABOVE).replace('SIZE', `${rows.length} ${rows[0].length}`);
  const text = (above + body + (isCode ? '\n' : pick(random, BELOW))).replaceAll(
    '\n',
    pick(random, ['\n', '\n', '\r\n']),
  );
  return { text, name: `${name}, ${alphabet}, ${mark}` };
}
