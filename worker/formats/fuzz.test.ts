import { expect, it } from 'vitest';
import { checkPath, checkVisitOrder } from '../index.js';
import { survey } from '../survey.js';
import { generate } from '../generators/generate.js';
import { MazeError } from '../maze/errors.js';
import { WRITE_STYLES } from '../maze/format-options.js';
import { FORMAT_IDS } from '../maze/ids.js';
import { Random } from '../maze/random.js';
import { solve } from '../solvers/solve.js';
import { examine } from './examine.js';
import { write } from './write.js';

const ROUNDS = Number(process.env.FUZZ_ROUNDS ?? 4000);
const PIECES = [
  ...'01239#.AB*+?|-_o ,;\t\n\r[]{}()"\'─┼⇨🧱＃',
  '\n\n',
  '4096',
  '99999999999',
  '-1',
  '1.0',
  'end',
  '```',
  '\ud800',
  '//',
];
const maze = generate({ rows: 4, cols: 5, seed: 3, loops: 0.3 });
const solution = solve(maze);
const pairs = (cells: Uint32Array) => [...cells].map((cell) => [Math.floor(cell / 5), cell % 5]);

const TEXTS = [
  ...Object.entries(WRITE_STYLES).flatMap(([format, styles]) =>
    styles.map((style) => write(maze, format, { style, ...solution })),
  ),
  'int m[3][4] = {{1,0,1,1},\n{1,0,0,1}, // x\n{1,1,0,1}};',
  '["#S#", "# #", "#E#"]',
  ',0,1,2\n0,1,S,1\n1,1,0,1\n2,1,E,1\n',
  '3 2\n0 0\n2 1\n0 0 1\n1 0 0\n',
  '9553\nA952\nAAD6\nC457\n\n0,0\n3,3\nSSSEEE\n',
  '2 2\n0 1\n1 1\n\n1 0\n1 1\n',
  '0 0 0 1 1 1\n0 1 1 0 0 1\n1 0 0 1 1 1\n1 1 1 1 0 0\n',
  'cell,E,W,N,S\n"(1, 1)",1,0,0,0\n"(1, 2)",0,1,0,0\n',
  ' _ _ _\n|_   _|\n|_ _ _|\n',
  '┌─────┐\n├─╴ ╶─┤\n└─────┘\n',
];
const ANSWERS = [
  JSON.stringify(pairs(solution.visited)),
  pairs(solution.path).join('\n'),
  'Path: DDRRD',
  write(maze, 'tiles', solution),
];

function mutate(random: Random, text: string): string {
  for (let edits = 1 + random.below(4); edits > 0; edits--) {
    const at = random.below(text.length + 1);
    const piece = [
      PIECES[random.below(PIECES.length)],
      '',
      text.slice(random.below(text.length + 1)).slice(0, 30),
    ][random.below(3)];
    text = text.slice(0, at) + piece + text.slice(at + [0, 1, 1, 9, 999][random.below(5)]);
  }
  return text;
}

/** Returns whether the call succeeded. Anything thrown but a MazeError fails the test. */
function succeeds(input: string, call: () => unknown): boolean {
  try {
    call();
    return true;
  } catch (error) {
    if (error instanceof MazeError && !/NaN|undefined/.test(error.message)) return false;
    throw new Error(JSON.stringify(input), { cause: error });
  }
}

it('reads damaged text as a valid maze, or throws a MazeError', () => {
  const random = new Random(1);
  let accepted = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const text = mutate(random, TEXTS[random.below(TEXTS.length)]);
    const options = { format: FORMAT_IDS[random.below(4 * FORMAT_IDS.length)], thinWalls: round % 3 === 0 };
    const input = round % 10 === 0 ? Uint8Array.from(text, (char) => char.charCodeAt(0)) : text;
    let reading;
    if (!succeeds(text, () => (reading = examine(input, options)))) continue;
    // A survey validates the maze, and checks any path in it.
    expect(() => survey(reading), JSON.stringify([text, options])).not.toThrow();
    accepted++;
  }
  expect(accepted).toBeGreaterThan(ROUNDS / 5);
});

it('judges damaged answers, or throws a MazeError', () => {
  const random = new Random(2);
  let judged = 0;
  for (let round = 0; round < ROUNDS / 8; round++) {
    const answer = mutate(random, ANSWERS[random.below(ANSWERS.length)]);
    const options = { endpoints: round % 2 ? 'maze' : 'answer' } as const;
    for (const checker of [checkPath, checkVisitOrder]) {
      judged += Number(
        succeeds(answer, () =>
          expect(checker(maze, answer, options).verdict.message).not.toMatch(/NaN|undefined|-\d/),
        ),
      );
    }
  }
  expect(judged).toBeGreaterThan(ROUNDS / 20);
});
