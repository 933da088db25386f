/** A question is data. Practice, lessons, worksheets and homework all ask in these terms. */
import type { Maze } from '../maze/maze.js';
import type { Random } from '../maze/random.js';
import type { Mistake } from '../referee/mistakes.js';
import type { Rules } from '../solvers/rules.js';

/** The searches that can be followed by hand. */
export const TRACED_SEARCHES = ['dfs', 'bfs', 'dijkstra', 'astar'] as const;
export type TracedRules = Rules & { algorithm: (typeof TRACED_SEARCHES)[number] };

export interface Question {
  kind: 'trace' | 'next' | 'frontier' | 'path' | 'worksheet';
  maze: Maze;
  rules: TracedRules;
  /** The cells that are marked already, in order. For a search with keys, those that are taken. */
  given: readonly number[];
  /** For `next`: how many cells are asked for, if more than one. */
  count?: number;
  /** For `next`: the stack from its bottom, or the queue from its front. */
  structure?: readonly number[];
}

export interface KeyedQuestion extends Question {
  /** For `path`, one of the shortest. */
  key: number[];
}

/** A kind of task. Hand-ins are graded years later, so what `ask` makes of a seed never changes. */
export interface TaskKind<Problem> {
  ask(problem: Problem, rules: TracedRules, random: Random): KeyedQuestion[];
  /** The first mistake, if there is one. Its `after` counts cells of the answer. */
  grade(question: Question, answer: readonly number[]): Mistake | undefined;
}
