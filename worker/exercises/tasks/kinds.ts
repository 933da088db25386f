/** Every kind of task. A new one is a file beside this, a line here, and its words in `wording.ts`. */
import { NO_CELL } from '../../maze/grid.js';
import type { Mistake } from '../../referee/mistakes.js';
import type { Question } from '../question.js';
import { frontier } from './frontier.js';
import { next } from './next.js';
import { path } from './path.js';
import { trace } from './trace.js';
import { worksheet } from './worksheet.js';

export const TASK_KINDS = { trace, next, frontier, path, worksheet } satisfies Record<
  Question['kind'],
  unknown
>;

/** A hand-in is anybody's text, so its cells may lie anywhere. */
export const withinMaze = ({ maze }: Question, answer: readonly number[] = []): number[] =>
  answer.map((cell) => (cell in maze.walls ? cell : NO_CELL));

export const firstMistakeIn = (question: Question, answer?: readonly number[]): Mistake | undefined =>
  TASK_KINDS[question.kind].grade(question, withinMaze(question, answer));
