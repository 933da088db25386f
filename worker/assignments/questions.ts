/** One student's questions. Hand-ins are marked against them years later, so what an ID is given never changes. */
import { distancesFromStart } from '../analysis/explore.js';
import { generate } from '../generators/generate.js';
import { fnv1a } from '../maze/digest.js';
import type { Maze } from '../maze/maze.js';
import { Random, WORKSHEET_STREAM } from '../maze/random.js';
import { cellsBeside, topologyOf } from '../maze/topology.js';
import { settled, type Rules } from '../solvers/rules.js';
import { solve } from '../solvers/solve.js';
import type { Assignment, TaskId } from './assignment.js';
import { momentsOf, type Moment } from './moments.js';

export interface Question {
  task: TaskId;
  kind: 'trace' | 'path' | 'next' | 'frontier';
  maze: Maze;
  rules: Rules & { algorithm: 'dfs' | 'bfs' };
  marks: number;
  /** The cells that are marked already, in order. */
  given: number[];
  /** For `next`: the stack from its bottom, or the queue from its front. */
  structure?: number[];
}

export interface KeyedQuestion extends Question {
  /** For `path`, one of the shortest. */
  key: number[];
}

const MARKS = { trace: 10, path: 5, next: 2, frontier: 4 };
/** How many cells a trace marks after the start, by the maze's side. */
const TRACED_CELLS = { 5: 12, 6: 16, 7: 20, 8: 24 };
/** It varies, or a queue would always be the last so many cells marked. */
const FRONTIER_ENTRIES = [3, 4, 5];
/** A moment to ask about comes when between this many cells are marked. */
const MARKED = { fewest: 6, most: 14 };

/** What makes each of the three predictions worth asking, so that everyone gets the same three kinds. */
const TURNING_POINTS: ((choices: number, next: Moment) => boolean)[] = [
  (choices) => choices > 1,
  (_, { left }) => left > 0,
  (choices, { left }) => left > 1 || (choices > 1 && left > 0),
];

/** A search that never stops would be too long to trace, so here it stops on finding the goal. */
function rulesFor({ textbook }: Assignment, task: TaskId): Question['rules'] {
  const algorithm = task.startsWith('dfs') ? 'dfs' : 'bfs';
  const { stop } = settled({ algorithm, textbook });
  return { algorithm, textbook, stop: stop === 'never' ? 'found' : stop };
}

/** Depth-first search turns back two or three times, and breadth-first search has four or five cells waiting. */
function isWorthTracing(moments: Moment[], { algorithm }: Rules): boolean {
  const turns = moments.filter(
    ({ from }, at) => at > 0 && from !== moments[at - 1].cell && from !== moments[at - 1].from,
  ).length;
  const waiting = Math.max(...moments.map(({ structure }) => structure.length));
  return algorithm === 'dfs' ? turns === 2 || turns === 3 : waiting === 4 || waiting === 5;
}

/** Draws mazes, each with a random start and no goal, until one serves. */
function firstOf<Found>(
  { side }: Assignment,
  random: Random,
  attempt: (maze: Maze) => Found | undefined,
): Found {
  for (;;) {
    const walls = generate({
      rows: side,
      cols: side,
      algorithm: 'wilson',
      loops: 0.6,
      seed: random.bits() >>> 0,
    });
    const found = attempt({ ...walls, recipe: undefined, start: random.below(side * side), goals: [] });
    if (found) return found;
  }
}

function questionsFor(assignment: Assignment, task: TaskId, student: string): KeyedQuestion[] {
  const { side, seed } = assignment;
  const rules = rulesFor(assignment, task);
  const random = new Random(fnv1a(`${seed} ${task} ${student}`), WORKSHEET_STREAM);
  const anyOf = <T>(items: T[]) => items.at(random.below(items.length));
  const asked = (
    kind: Question['kind'],
    rest: Pick<KeyedQuestion, 'maze' | 'given' | 'key' | 'structure'>,
  ) => ({ task, kind, rules, marks: MARKS[kind], ...rest });
  /** A search that is stopped at a moment which passes a test. Its goal is the cell that it would mark last. */
  const stopped = (serves: (maze: Maze, moments: Moment[], count: number) => boolean) =>
    firstOf(assignment, random, (maze) => {
      const { moments } = momentsOf(maze, rules);
      const count = anyOf(
        [...moments.keys()].filter(
          (at) => at >= MARKED.fewest && at <= MARKED.most && serves(maze, moments, at),
        ),
      );
      const goal = moments[moments.length - 1].cell;
      if (count === undefined || moments[count].structure.includes(goal)) return undefined;
      return {
        maze: { ...maze, goals: [goal] },
        given: moments.slice(0, count).map(({ cell }) => cell),
        now: moments[count - 1],
        next: moments[count],
      };
    });

  if (task === 'path')
    return [
      firstOf(assignment, random, (open) => {
        const distances = distancesFromStart(open);
        const goal = anyOf([...distances.keys()].filter((cell) => distances[cell] === 2 * side - 2));
        const maze = { ...open, goals: [goal ?? open.start] };
        const [start, ...key] = solve(maze).path;
        const hasLongerWay = ['URDL', 'LDRU'].some(
          (order) => solve(maze, { algorithm: 'dfs', order }).path.length > key.length + 1,
        );
        return hasLongerWay ? asked('path', { maze, given: [start], key }) : undefined;
      }),
    ];
  if (task.endsWith('next'))
    return TURNING_POINTS.map((isTurning) => {
      const { maze, given, now, next } = stopped((maze, moments, count) => {
        const marked = moments.slice(0, count).map(({ cell }) => cell);
        const choices = cellsBeside(topologyOf(maze), maze.walls, moments[count].from).filter(
          (cell) => !marked.includes(cell),
        );
        return isTurning(choices.length, moments[count]);
      });
      return asked('next', { maze, given, structure: now.structure, key: [next.cell] });
    });
  if (task.endsWith('frontier')) {
    const entries = anyOf(FRONTIER_ENTRIES);
    const { maze, given, now } = stopped((_, moments, count) => {
      const { structure } = moments[count - 1];
      return structure.length === entries && new Set(structure).size === entries;
    });
    return [asked('frontier', { maze, given, key: now.structure })];
  }
  return [
    firstOf(assignment, random, (open) => {
      const count = TRACED_CELLS[side];
      const moments = momentsOf(open, rules).moments.slice(0, count + 1);
      const ends = moments.slice(-count / 2).map(({ cell }) => ({ ...open, goals: [cell] }));
      const maze = isWorthTracing(moments, rules)
        ? ends.findLast((own) => solve(own, rules).visited.length === count + 1)
        : undefined;
      const [start, ...key] = moments.map(({ cell }) => cell);
      return maze && asked('trace', { maze, given: [start], key });
    }),
  ];
}

export const keyedQuestions = (assignment: Assignment, student: string): KeyedQuestion[] =>
  assignment.tasks.flatMap((task) => questionsFor(assignment, task, student));

/** What the student's own page gets. */
export const questionsOf = (assignment: Assignment, student: string): Question[] =>
  keyedQuestions(assignment, student).map((question) => ({ ...question, key: undefined }));
