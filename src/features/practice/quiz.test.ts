import fc from 'fast-check';
import { expect, it } from 'vitest';
import { keyedQuestions } from '../../../worker/exercises/questions.js';
import { firstMistakeIn } from '../../../worker/exercises/tasks/kinds.js';
import { generate } from '../../../worker/index.js';
import { anyMaze, check, order } from '../../../worker/testing/arbitrary.js';
import { plainSolve } from '../../../worker/testing/plain-rules.js';
import { neighbours, plainBfs, recursiveDfs, tileMaze } from '../../../worker/testing/reference.js';
import { explain } from '../../i18n/words/mistakes.js';
import { ruleOf } from '../../i18n/words/rules.js';
import { searchOf } from '../../playback/recordings.testing.js';
import { Quiz } from './quiz.js';

const MAZE = tileMaze('A..', '.#.', '..B');

const quizOf = (maze, rules, progress) =>
  new Quiz(
    searchOf(maze, rules),
    async (given, pick) => firstMistakeIn({ kind: 'next', maze, rules, given }, [pick]),
    progress,
  );

/** The picks are made at once, as quick clicks are. */
async function played(maze, rules, picks, progress) {
  const quiz = quizOf(maze, rules, progress);
  await Promise.all(picks.map((cell) => quiz.pick(cell)));
  return quiz;
}
const scoreOf = ({ over, progress }) => [over, progress.rightFirstTime, progress.asked];

it.each([
  ['bfs', [4], 'No passage leads to (1,1) from a marked cell.'],
  ['bfs', [0], '(0,0) is marked already.'],
  ['bfs', [8], 'No passage leads to (2,2) from a marked cell.'],
  ['bfs', [1], 'The search does work from (0,0), but it tries down before right.'],
  ['bfs', [3, 6], '(2,0) is a neighbour of (1,0), which must wait its turn. (0,0) has left the queue'],
  [
    'dfs',
    [3, 1],
    '(0,1) is a neighbour of (0,0), which must wait its turn. The highest cell on the stack with an unmarked neighbour is (1,0).',
  ],
  ['dijkstra', [1], '(0,1) has the lowest key, but so has a cell that went in later.'],
  ['dijkstra', [3, 6], 'The key of (2,0) is 2, and another cell has a lower one.'],
  ['astar', [3, 0], '(0,0) has come out already.'],
])('in %s, the last of the picks %j is explained', async (algorithm, picks, text) => {
  const { progress } = await played(MAZE, { algorithm }, picks);
  expect(explain(MAZE, { algorithm }, progress.mistake)).toContain(text);
});

it('the rule of A* says by how much its estimate is multiplied', () => {
  const maze = { ...MAZE, costs: Uint16Array.of(5, 5, 9, 5, 1, 5, 5, 5, 5) };
  expect(ruleOf({ algorithm: 'astar' }, maze)).toContain('plus 5 × the Manhattan distance to B.');
});

it('only a cell picked right at the first try scores', async () => {
  const quiz = await played(MAZE, { algorithm: 'dfs' }, [3, 1, 6]);
  await Promise.all([quiz.reveal(), quiz.pick(8)]);
  expect(scoreOf(quiz)).toEqual([true, 2, 4]);
});

it.each([
  ['bfs', plainBfs],
  ['dfs', recursiveDfs],
])('in %s, every cell that an explanation places is where it says', (algorithm, reference) => {
  check(
    fc.property(anyMaze, order, fc.nat(), (maze, order, draw) => {
      const { states, visited } = reference(maze, order);
      const rules = { algorithm, order };
      for (let marked = 1; marked < visited.length; marked++) {
        const waiting = states.find((state) => state.includes(visited[marked - 1]));
        const leadsOn = (cell) =>
          neighbours(maze, cell).some((next) => !visited.slice(0, marked).includes(next));
        const pick = (draw + 7 * marked) % maze.walls.length;
        if (pick === visited[marked]) continue;
        const text = explain(
          maze,
          rules,
          firstMistakeIn({ kind: 'next', maze, rules, given: visited.slice(0, marked) }, [pick]),
        );
        const claims = {
          'first cell in line .* is CELL': (cell) => cell === waiting.find(leadsOn),
          'highest cell on the stack .* is CELL': (cell) => cell === waiting.findLast(leadsOn),
          'CELL has left the queue': (cell) => !waiting.includes(cell) && leadsOn(cell),
          'CELL, which must wait': (cell) => waiting.includes(cell),
          'No passage leads to CELL': (cell) =>
            !neighbours(maze, cell).some((other) => visited.slice(0, marked).includes(other)),
          'does work from CELL': (cell) => neighbours(maze, cell).includes(visited[marked]),
        };
        const verdicts = Object.entries(claims).flatMap(([words, holds]) => {
          const found = new RegExp(words.replace('CELL', '\\((\\d+),(\\d+)\\)')).exec(text);
          return found ? [holds(found[1] * maze.cols + Number(found[2]))] : [];
        });
        expect(new Set(verdicts), text).toEqual(new Set([true]));
      }
    }),
    40,
  );
});

it('finishing early scores out of all the questions', async () => {
  const quiz = await played(MAZE, { algorithm: 'dfs' }, [3]);
  await quiz.finish();
  expect([...scoreOf(quiz), quiz.questions]).toEqual([true, 1, 1, 4]);
});

it('a quiz goes on from its progress, with a wrong pick still counted', async () => {
  const { progress } = await played(MAZE, { algorithm: 'dfs' }, [3, 1]);
  expect(scoreOf(await played(MAZE, { algorithm: 'dfs' }, [6, 7, 8], progress))).toEqual([true, 3, 4]);
});

it.each([undefined, 'yan', 'clrs', 'cs50', 'cs188'])(
  'under %s, it rewards the key of homework’s trace',
  async (textbook) => {
    for (const { maze, rules, key } of keyedQuestions(
      { textbook, side: 5, seed: 1, tasks: ['dfs-trace', 'bfs-trace'] },
      '1',
    ))
      expect(scoreOf(await played(maze, rules, key))).toEqual([true, key.length, key.length]);
  },
);

it.each(['dijkstra', 'astar'])(
  'in %s, it asks for each cell that a plain search takes',
  async (algorithm) => {
    const maze = generate({ rows: 5, cols: 6, seed: 7, loops: 0.6, terrain: true });
    const picks = plainSolve(maze, { algorithm }).taken.slice(1);
    expect(scoreOf(await played(maze, { algorithm }, picks))).toEqual([true, picks.length, picks.length]);
  },
);
