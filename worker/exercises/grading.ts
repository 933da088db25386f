/** Grades answers against the teacher's assignment, with credit for all that comes before the first mistake. */
import type { Mistake } from '../referee/mistakes.js';
import { record, withStrayVisits } from '../referee/recording.js';
import { replayOf, type Replay } from '../referee/replay.js';
import type { Assignment, TaskId } from './assignment.js';
import type { HandIn } from './hand-in.js';
import { keyedQuestions, type KeyedHomeworkQuestion } from './questions.js';
import { searchOf } from './tasks/by-hand.js';
import { firstMistakeIn, withinMaze } from './tasks/kinds.js';

export interface Grade {
  task: TaskId;
  points: number;
  outOf: number;
  mistake?: Mistake;
}

export function gradeAnswer(question: KeyedHomeworkQuestion, answer?: readonly number[]): Grade {
  const { task, key, points: outOf } = question;
  const mistake = firstMistakeIn(question, answer);
  if (!mistake) return { task, points: outOf, outOf };
  return {
    task,
    points: Math.min(outOf - 1, Math.floor((outOf * mistake.after) / key.length)),
    outOf,
    mistake,
  };
}

export const gradeHandIns = (assignment: Assignment, handIns: readonly HandIn[]): Grade[][] =>
  handIns.map(({ student, answers }) =>
    keyedQuestions(assignment, student).map((question, at) => gradeAnswer(question, answers.at(at))),
  );

export interface Review {
  question: KeyedHomeworkQuestion;
  answer: number[];
  grade: Grade;
  replay: Replay;
}

function replayOfAnswer(
  { kind, maze, rules, given, key }: KeyedHomeworkQuestion,
  answer: number[],
  mistake?: Mistake,
): Replay {
  if (kind === 'path')
    return replayOf(
      maze,
      { algorithm: 'bfs' },
      { form: 'list', cells: [...given, ...answer], isBackwards: false },
    );
  const [graph, variant] = searchOf(maze, rules);
  const laneOf = (cells: readonly number[]) => ({
    ...record(graph, variant, [...given, ...cells], 'list'),
    path: [],
  });
  if (kind === 'frontier') return { lanes: [laneOf([]), laneOf([])], isDemanded: true };
  const right = mistake?.after ?? answer.length;
  return {
    lanes: [withStrayVisits(graph, laneOf(answer.slice(0, right)), answer.slice(right)), laneOf(key)],
    isDemanded: true,
    parting: mistake && { in: 'visits', after: given.length + right },
  };
}

/** One answer beside the right one, for the timeline. */
export function reviewOf(assignment: Assignment, { student, answers }: HandIn, at: number): Review {
  const question = keyedQuestions(assignment, student)[at];
  const answer = withinMaze(question, answers.at(at));
  const grade = gradeAnswer(question, answer);
  return { question, answer, grade, replay: replayOfAnswer(question, answer, grade.mistake) };
}
