/** Given a search so far, say which cell comes next. */
import { cellsBeside, topologyOf } from '../../maze/topology.js';
import type { Moment } from '../../referee/moments.js';
import type { TaskKind } from '../question.js';
import { mistakeInOrder, stoppedSearch, type Side } from './by-hand.js';

/** What makes each of the three predictions worth asking, so that everyone gets the same three kinds. */
const TURNING_POINTS: ((choices: number, next: Moment) => boolean)[] = [
  (choices) => choices > 1,
  (_, { left }) => left > 0,
  (choices, { left }) => left > 1 || (choices > 1 && left > 0),
];

export const next: TaskKind<Side> = {
  ask: (problem, rules, random) =>
    TURNING_POINTS.map((isTurning) => {
      const stopped = stoppedSearch(problem, rules, random, (maze, moments, count) => {
        const marked = moments.slice(0, count).map(({ cell }) => cell);
        const choices = cellsBeside(topologyOf(maze), maze.walls, moments[count].from).filter(
          (cell) => !marked.includes(cell),
        );
        return isTurning(choices.length, moments[count]);
      });
      const { maze, given, now } = stopped;
      return { kind: 'next', maze, rules, given, structure: now.structure, key: [stopped.next.cell] };
    }),
  grade: (question, answer) => mistakeInOrder(question, answer, question.count ?? 1),
};
