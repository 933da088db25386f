import { expect, it } from 'vitest';
import { generate } from '../../../worker/generators/generate.js';
import { SOLVER_IDS } from '../../../worker/maze/ids.js';
import { solve } from '../../../worker/solvers/solve.js';
import { tileMaze } from '../../../worker/testing/reference.js';
import { newSearchRuns } from '../../state/run.js';
import { goalReached } from './goal-reached.js';

function finished(maze, rules) {
  const [run] = newSearchRuns(maze, { rules });
  return { ...run, result: solve(maze, rules) };
}

const TWO_GOALS = tileMaze('BA..B', '#.###');

it.each([
  [{ algorithm: 'bfs' }, 'It went to (0,0). None of the 2 goals is nearer.'],
  [{ algorithm: 'bfs', textbook: 'cs188' }, 'It went to (0,1). None of the 2 goals is nearer.'],
  [{ algorithm: 'bfs', diagonals: 'any' }, 'It went to (0,0). None of the 2 goals takes fewer moves.'],
  [{ algorithm: 'jps' }, 'It went to (0,0). None of the 2 goals costs less to reach.'],
  [{ algorithm: 'dfs' }, 'It went to (0,4), one of 2 goals. Another may be nearer.'],
  [{ algorithm: 'astar', weight: 2 }, 'It went to (0,0), one of 2 goals. Another may be nearer.'],
])('a search by %o names its goal', (rules, expected) => {
  expect(goalReached(finished(TWO_GOALS, rules))).toBe(expected);
});

it('says nothing of an only goal', () => {
  expect(goalReached(finished(tileMaze('A.B'), { algorithm: 'bfs' }))).toBe('');
});

it('promises that no goal is nearer only where none is', () => {
  const promised = new Set();
  for (let seed = 0; seed < 30; seed++) {
    const maze = {
      ...generate({ rows: 8, cols: 8, seed, loops: 0.5 }),
      start: 27,
      goals: [0, 7, 46, 56, 63],
    };
    for (const algorithm of SOLVER_IDS.filter((id) => id !== 'jps'))
      for (const textbook of [undefined, 'clrs', 'cs188']) {
        const run = finished(maze, { algorithm, textbook });
        if (!goalReached(run).includes('is nearer')) continue;
        promised.add(algorithm);
        expect(run.result.path.length, algorithm).toBe(solve(maze).path.length);
      }
  }
  expect(promised.size).toBe(7);
});
