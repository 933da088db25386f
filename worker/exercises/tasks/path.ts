/** Give a shortest path. Any one is right. */
import { NO_CELL } from '../../maze/grid.js';
import { mistakeAt } from '../../referee/mistakes.js';
import { nearestPath, sharedLength } from '../../referee/paths.js';
import { walk } from '../../referee/walk.js';
import { distancesFromStart } from '../../solvers/explore.js';
import { solve } from '../../solvers/solve.js';
import type { TaskKind } from '../question.js';
import { anyOf, firstThatServes, type Side } from './by-hand.js';

export const path: TaskKind<Side> = {
  ask: (problem, rules, random) => [
    firstThatServes(problem, random, (open) => {
      const distances = distancesFromStart(open);
      const goal = anyOf(
        [...distances.keys()].filter((cell) => distances[cell] === 2 * problem.side - 2),
        random,
      );
      const maze = { ...open, goals: [goal ?? open.start] };
      const [start, ...key] = solve(maze).path;
      const hasLongerWay = ['URDL', 'LDRU'].some(
        (order) => solve(maze, { algorithm: 'dfs', order }).path.length > key.length + 1,
      );
      return hasLongerWay ? ({ kind: 'path', maze, rules, given: [start], key } as const) : undefined;
    }),
  ],

  /** The mistake is the first step that no shortest path takes. */
  grade({ maze }, answer) {
    const cells = [maze.start, ...answer];
    const walked = walk(maze, Int32Array.from(cells));
    const nearest = nearestPath(maze, [...walked.cells], 'bfs');
    const at = sharedLength(cells, nearest);
    if (at === undefined) return undefined;
    const badMove = walked.mistake?.after === at ? walked.mistake.kind : undefined;
    const kind = answer.length === 0 ? 'blank' : at === nearest.length ? 'went-on' : (badMove ?? 'longer');
    return mistakeAt(kind, at - 1, {
      from: cells[at - 1],
      picked: cells.at(at) ?? NO_CELL,
      due: nearest.at(at) ?? NO_CELL,
    });
  },
};
