/** Runs in which a cell enters the structure more than once, as a textbook's variant or a student's own may. */
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { aboutBfs } from '../../worker/solvers/bfs.about.js';
import { startSearch } from '../../worker/solvers/solve.js';
import { ADD, ADD_UNMARKED, DISCARD, MARK, REMOVE, RESTART, START } from '../../worker/steps/step.js';
import { anyMaze, check, frontierRules } from '../../worker/testing/arbitrary.js';
import { plainFrontierSearch, tileMaze } from '../../worker/testing/reference.js';
import { Race } from './race.js';
import { record } from './recordings.testing.js';

const structureOf = ({ detail, board }) => [detail.structure.cells('oldest'), board.frontier];

it('the structure of every variant equals the textbook loop’s at each step, forwards and back', () => {
  check(
    fc.property(anyMaze, frontierRules, (maze, rules) => {
      const about = { ...aboutBfs, structure: rules.algorithm === 'bfs' ? 'queue' : 'stack' };
      const cursor = record(about, maze, (steps) => startSearch(maze, rules, steps));
      const { states, visited } = plainFrontierSearch(maze, rules);
      const seen = [];
      while (seen.length < states.length) {
        cursor.seek(cursor.position + 1);
        if (cursor.lastStep.op !== MARK) seen.push([cursor.position, structureOf(cursor)]);
      }
      expect(seen.map(([, shown]) => shown).join(' ')).toBe(
        states.map((state) => [state, state.length]).join(' '),
      );
      for (const [position, shown] of seen.filter((_, index) => index % 9 === 0).reverse()) {
        cursor.seek(position);
        expect(structureOf(cursor)).toEqual(shown);
      }

      cursor.seek(Infinity);
      const [lane] = new Race([cursor]).lanes;
      expect([cursor.board.marked, lane.markedAt.length]).toEqual([visited.length, visited.length]);
      expect(lane.largestAt.at(-1)).toBe(Math.max(...states.map(({ length }) => length)));
    }),
    60,
  );
});

function written(structure, ...events) {
  return record({ ...aboutBfs, structure }, tileMaze('A.B'), function* (steps) {
    for (const [op, cell, value] of events) {
      steps.record(op, cell);
      steps.label(value ?? 0);
      yield;
    }
  });
}

it('a run may put one cell into its queue far more often than the maze has cells', () => {
  const cursor = written('queue', ...Array.from({ length: 500 }, () => [ADD, 1]), [REMOVE, 1], [REMOVE, 1]);
  cursor.seek(Infinity);
  expect([cursor.detail.structure.length, cursor.board.frontier, cursor.board.marked]).toEqual([498, 498, 1]);
});

it('a priority queue gives out a cell’s best entry first, and its stale one later', () => {
  const cursor = written(
    'priority-queue',
    [ADD_UNMARKED, 1, 2.5],
    [ADD_UNMARKED, 1, 1.5],
    [ADD_UNMARKED, 1, 4],
    [REMOVE, 1],
    [DISCARD, 1],
  );
  const keysAt = (position) => (
    cursor.seek(position),
    cursor.detail.structure.entries('oldest').map(({ value }) => value)
  );
  expect([keysAt(4), keysAt(5)]).toEqual([[2.5, 4], [4]]);
});

it('starting again clears every mark, and going back restores them', () => {
  const cursor = written('stack', [START, 0], [ADD, 1], [RESTART, 0], [START, 0]);
  const stateAt = (position) => (
    cursor.seek(position),
    [cursor.board.marked, ...structureOf(cursor), [...cursor.detail.visitNumber]]
  );
  expect([stateAt(3), stateAt(4), stateAt(2)]).toEqual([
    [0, [], 0, [0, 0, 0]],
    [1, [0], 1, [1, 0, 0]],
    [2, [0, 1], 2, [1, 2, 0]],
  ]);
});
