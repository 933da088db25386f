/** Give every cell in the order that the search marks it. */
import type { Moment } from '../../referee/moments.js';
import { solve } from '../../solvers/solve.js';
import type { TaskKind, TracedRules } from '../question.js';
import { firstThatServes, mistakeInOrder, momentsOf, type Side } from './by-hand.js';

/** How many cells a trace marks after the start, by the maze's side. */
const TRACED_CELLS = { 5: 12, 6: 16, 7: 20, 8: 24 };

/** Depth-first search turns back two or three times, and breadth-first search has four or five cells waiting. */
function isWorthTracing(moments: Moment[], { algorithm }: TracedRules): boolean {
  const turns = moments.filter(
    ({ from }, at) => at > 0 && from !== moments[at - 1].cell && from !== moments[at - 1].from,
  ).length;
  const waiting = Math.max(...moments.map(({ structure }) => structure.length));
  return algorithm === 'dfs' ? turns === 2 || turns === 3 : waiting === 4 || waiting === 5;
}

export const trace: TaskKind<Side> = {
  ask: (problem, rules, random) => [
    firstThatServes(problem, random, (open) => {
      const count = TRACED_CELLS[problem.side];
      const moments = momentsOf(open, rules).slice(0, count + 1);
      const ends = moments.slice(-count / 2).map(({ cell }) => ({ ...open, goals: [cell] }));
      const maze = isWorthTracing(moments, rules)
        ? ends.findLast((own) => solve(own, rules).visited.length === count + 1)
        : undefined;
      const [start, ...key] = moments.map(({ cell }) => cell);
      return maze && ({ kind: 'trace', maze, rules, given: [start], key } as const);
    }),
  ],
  grade: (question, answer) => mistakeInOrder(question, answer),
};
