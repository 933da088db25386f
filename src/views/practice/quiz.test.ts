import fc from 'fast-check';
import { expect, it } from 'vitest';
import { generate } from '../../../worker/index.js';
import { DOWN, RIGHT } from '../../../worker/maze/square.js';
import { anyMaze, check, order } from '../../../worker/testing/arbitrary.js';
import { neighbours, plainBfs, recursiveDfs, tileMaze } from '../../../worker/testing/reference.js';
import { searchOf } from '../../playback/recordings.testing.js';
import { explain } from './explain.js';
import { Quiz } from './quiz.js';

const MAZE = tileMaze('A..', '.#.', '..B');

it.each([
  ['bfs', [], 4, { kind: 'block', from: 0 }],
  ['bfs', [], 0, { kind: 'marked', from: 0 }],
  ['bfs', [], 8, { kind: 'out-of-reach', from: 0 }],
  ['bfs', [], 1, { kind: 'order', pickedWay: RIGHT, rightWay: DOWN }],
  ['bfs', [3], 6, { kind: 'turn', via: 3, from: 0 }],
  ['dfs', [3], 1, { kind: 'turn', via: 0, from: 3 }],
])('in %s after %j, picking %i is explained', (algorithm, right, wrong, mistake) => {
  const quiz = new Quiz(searchOf(MAZE, { algorithm }));
  for (const cell of [...right, wrong]) quiz.pick(cell);
  expect(quiz.mistake).toMatchObject(mistake);
});

it('only a cell picked right at the first try scores', () => {
  const quiz = new Quiz(searchOf(MAZE, { algorithm: 'dfs' }));
  for (const cell of [3, 1, 6]) quiz.pick(cell);
  quiz.reveal();
  quiz.pick(8);
  expect([quiz.over, quiz.rightFirstTime, quiz.asked]).toEqual([true, 2, 4]);
});

it('a cell that has left the queue is not called first in line', () => {
  const maze = generate({ rows: 5, cols: 6, algorithm: 'wilson', seed: 7, loops: 0.6 });
  const quiz = new Quiz(searchOf(maze, { algorithm: 'bfs' }));
  for (const cell of [11, 17]) quiz.pick(cell);
  expect(explain(maze, quiz.mistake, false)).toContain(
    '(0,5) has left the queue and still has a neighbour to add.',
  );
});

it.each([
  ['bfs', plainBfs],
  ['dfs', recursiveDfs],
])('in %s, every cell that an explanation places is where it says', (algorithm, reference) => {
  check(
    fc.property(anyMaze, order, fc.nat(), (maze, order, draw) => {
      const { states, visited } = reference(maze, order);
      const quiz = new Quiz(searchOf(maze, { algorithm, order }));
      for (let marked = 1; !quiz.over; marked++, quiz.reveal()) {
        const waiting = states[quiz.cursor.position - 1];
        const leadsOn = (cell) =>
          neighbours(maze, cell).some((next) => !visited.slice(0, marked).includes(next));
        const pick = (draw + 7 * marked) % maze.walls.length;
        if (pick === visited[marked]) continue;
        quiz.pick(pick);
        const text = explain(maze, quiz.mistake, algorithm === 'dfs');
        const claims = {
          'first cell in line .* is CELL': (cell) => cell === waiting.find(leadsOn),
          'highest cell on the stack .* is CELL': (cell) => cell === waiting.findLast(leadsOn),
          'CELL has left the queue': (cell) => !waiting.includes(cell) && leadsOn(cell),
          'CELL, which must wait': (cell) => waiting.includes(cell),
          'No passage leads to CELL': (cell) =>
            !neighbours(maze, cell).some((other) => waiting.includes(other)),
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

it('finishing early scores out of all the questions', () => {
  const quiz = new Quiz(searchOf(MAZE, { algorithm: 'dfs' }));
  quiz.pick(3);
  quiz.finish();
  expect([quiz.rightFirstTime, quiz.asked, quiz.questions]).toEqual([1, 1, 4]);
});

it('a quiz goes on from its progress, with a wrong pick still counted', () => {
  const first = new Quiz(searchOf(MAZE, { algorithm: 'dfs' }));
  for (const cell of [3, 1]) first.pick(cell);
  const quiz = new Quiz(searchOf(MAZE, { algorithm: 'dfs' }), first.progress);
  for (const cell of [6, 7, 8]) quiz.pick(cell);
  expect([quiz.over, quiz.rightFirstTime, quiz.asked]).toEqual([true, 3, 4]);
});

it('where cells are marked as they come out, it asks for each entry, even a second one', () => {
  const quiz = new Quiz(searchOf(tileMaze('A.', '..', '#B'), { algorithm: 'bfs', textbook: 'cs188' }));
  const mistakes = [2, 2, 1, 0, 3, 3, 5].map((cell) => {
    quiz.pick(cell);
    return quiz.mistake?.kind;
  });
  expect(mistakes).toEqual([undefined, 'added', undefined, 'marked', undefined, undefined, undefined]);
  expect(quiz.over).toBe(true);
});
