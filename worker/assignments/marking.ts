/** Marks answers against the teacher's assignment, with credit for all that comes before the first mistake. */
import { distancesFromStart } from '../analysis/explore.js';
import { isPassage, touches } from '../analysis/walk.js';
import { NO_CELL } from '../maze/grid.js';
import type { Lane } from '../programs/recorder.js';
import { replayOf, type Replay } from '../programs/replay.js';
import { settled } from '../solvers/rules.js';
import type { Assignment } from './assignment.js';
import type { HandIn } from './hand-in.js';
import { momentsOf } from './moments.js';
import { keyedQuestions, type KeyedQuestion } from './questions.js';

export type MistakeKind =
  | 'blank'
  | 'stopped-early'
  | 'went-on'
  | 'marked'
  | 'order'
  | 'back-of-queue'
  | 'out-of-turn'
  | 'wrong-backtrack'
  | 'wall'
  | 'jump'
  | 'longer'
  | 'reversed'
  | 'has-left'
  | 'not-in-yet'
  | 'misplaced';

export interface Mark {
  task: KeyedQuestion['task'];
  marks: number;
  outOf: number;
  mistake?: {
    kind: MistakeKind;
    /** How many cells of the answer were right before it. */
    after: number;
    /** Either may be NO_CELL. */
    picked: number;
    due: number;
  };
}

/** A hand-in is anybody's text, so its cells may lie anywhere. */
const within = ({ maze }: KeyedQuestion, answer: readonly number[] = []) =>
  answer.map((cell) => (cell in maze.walls ? cell : NO_CELL));

function mistakeInSearch({ maze, rules, given }: KeyedQuestion, after: number, picked: number): MistakeKind {
  const { moments } = momentsOf(maze, rules);
  const count = given.length + after;
  const marked = moments.slice(0, count).map(({ cell }) => cell);
  if (marked.includes(picked)) return 'marked';
  const sources = marked.filter((cell) => isPassage(maze, cell, picked));
  if (sources.length === 0) return marked.some((cell) => touches(maze, cell, picked)) ? 'wall' : 'jump';
  if (sources.includes(moments[count].from)) return 'order';
  if (rules.algorithm === 'dfs') return 'wrong-backtrack';
  // Where cells are marked as they come out, the newest entry is a neighbour of the cell marked last.
  const newest = settled(rules).marking === 'pop' ? marked.at(-1) : moments[count - 1].structure.at(-1);
  return sources.includes(newest ?? NO_CELL) ? 'back-of-queue' : 'out-of-turn';
}

function mistakeInFrontier(
  { maze, rules, given, key }: KeyedQuestion,
  answer: number[],
  picked: number,
): MistakeKind {
  if (answer.join() === key.toReversed().join()) return 'reversed';
  if (key.includes(picked)) return 'misplaced';
  const earlier = momentsOf(maze, rules).moments.slice(0, given.length);
  return earlier.some(({ cell, structure }) => cell === picked || structure.includes(picked))
    ? 'has-left'
    : 'not-in-yet';
}

/** Any shortest path is right, so a path's key is the one that keeps longest to the student's. */
function keyFor(question: KeyedQuestion, answer: number[]): number[] {
  if (question.kind !== 'path') return question.key;
  const { maze } = question;
  const toGoal = distancesFromStart({ ...maze, start: maze.goals[0] });
  const key: number[] = [];
  for (let cell = maze.start; toGoal[cell] > 0; key.push(cell)) {
    const from = cell;
    const isNearer = (next: number) => toGoal[next] === toGoal[from] - 1 && isPassage(maze, from, next);
    cell = [answer[key.length], ...toGoal.keys()].find(isNearer) ?? maze.goals[0];
  }
  return key;
}

export function markAnswer(question: KeyedQuestion, given?: readonly number[]): Mark {
  const { task, kind, maze, marks: outOf } = question;
  const answer = within(question, given);
  const key = keyFor(question, answer);
  const after = [...key, undefined].findIndex((cell, at) => cell !== answer[at]);
  if (after < 0) return { task, marks: outOf, outOf };

  const [picked, due] = [answer.at(after) ?? NO_CELL, key.at(after) ?? NO_CELL];
  const kindOf = (): MistakeKind => {
    if (after === answer.length) return after === 0 ? 'blank' : 'stopped-early';
    if (after === key.length) return 'went-on';
    if (picked === NO_CELL) return 'jump';
    if (kind === 'frontier') return mistakeInFrontier(question, answer, picked);
    if (kind !== 'path') return mistakeInSearch(question, after, picked);
    const from = after > 0 ? answer[after - 1] : maze.start;
    return isPassage(maze, from, picked) ? 'longer' : touches(maze, from, picked) ? 'wall' : 'jump';
  };
  const marks = Math.min(outOf - 1, Math.floor((outOf * after) / key.length));
  return { task, marks, outOf, mistake: { kind: kindOf(), after, picked, due } };
}

export const markHandIns = (assignment: Assignment, handIns: readonly HandIn[]): Mark[][] =>
  handIns.map(({ student, answers }) =>
    keyedQuestions(assignment, student).map((question, at) => markAnswer(question, answers.at(at))),
  );

export interface Review {
  question: KeyedQuestion;
  answer: number[];
  mark: Mark;
  replay: Replay;
}

/** One answer beside the right one, for the timeline. */
export function reviewOf(assignment: Assignment, { student, answers }: HandIn, at: number): Review {
  const question = keyedQuestions(assignment, student)[at];
  const { kind, maze, rules, given, key } = question;
  const answer = within(question, answers.at(at));
  const mark = markAnswer(question, answer);
  if (kind === 'path') {
    const route = { form: 'list', cells: [...given, ...answer], isBackwards: false } as const;
    return { question, answer, mark, replay: replayOf(maze, { route }, { search: 'bfs' }) };
  }
  const { steps, moments } = momentsOf(maze, rules);
  const laneOf = (visits: number[], right: number): Lane => ({
    rules,
    batch: { steps: Int32Array.from(steps) },
    visits,
    stops: [0, ...moments.slice(0, right).map(({ position }) => position)],
    path: [],
  });
  const [own, due] =
    kind === 'frontier'
      ? [given, given]
      : [
          [...given, ...answer],
          [...given, ...key],
        ];
  const after = mark.mistake && kind !== 'frontier' ? given.length + mark.mistake.after : undefined;
  const lanes: Replay['lanes'] = [laneOf(own, after ?? own.length), laneOf(due, due.length)];
  return {
    question,
    answer,
    mark,
    replay: { lanes, isDemanded: true, parting: after === undefined ? undefined : { in: 'visits', after } },
  };
}
