/** Trace a whole search on paper. A teacher may print the keys years after the sheets, so no method ever changes. */
import { generate } from '../../generators/generate.js';
import { fnv1a } from '../../maze/digest.js';
import type { Size } from '../../maze/grid.js';
import type { Maze } from '../../maze/maze.js';
import { Random, WORKSHEET_STREAM } from '../../maze/random.js';
import { settled, type Rules } from '../../solvers/rules.js';
import { solve, solving } from '../../solvers/solve.js';
import { ADD, ADD_UNMARKED, cellOf, MARK, opOf, REMOVE, TRACE } from '../../steps/step.js';
import { stepsOf } from '../../steps/writer.js';
import type { KeyedQuestion, TaskKind, TracedRules } from '../question.js';
import { mistakeInOrder, momentsOf } from './by-hand.js';

export interface WorksheetProblem extends Size {
  /** The fewest and the most steps that the search may take. */
  steps: readonly [number, number];
  method: keyof typeof METHODS;
}

export interface TraceSettings extends WorksheetProblem {
  rules: TracedRules;
  seed: number;
}
type Search = WorksheetProblem & { rules: Rules };

const MOST_TRIES = 20_000;
/** Any nearer, and the path can be seen without a search. */
const NEAREST_GOAL = 3;

/**
 * A method takes random walls with a share of `loops`, and gives the mazes on them whose search takes the right
 * number of steps. Few loops give the most different keys.
 */
const METHODS = {
  1: { loops: 0.6, mazesOn: withOwnEndpoints },
  2: { loops: 0.2, mazesOn: withGoalOnTrace },
};

export const worksheet: TaskKind<WorksheetProblem> = {
  /** It asks nothing if the settings allow next to no maze. */
  ask(problem, rules, random) {
    const { rows, cols, method } = problem;
    const { loops, mazesOn } = METHODS[method];
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      // Wilson's algorithm reaches every maze, which makes two students with the same one least likely.
      const walls = generate({ rows, cols, algorithm: 'wilson', loops, seed: random.bits() >>> 0 });
      const maze = mazesOn(walls, { ...problem, rules }, random).find((own) =>
        teaches(own, { ...rules, order: settled(rules).order }),
      );
      if (!maze) continue;
      const [start, ...key] = momentsOf(maze, rules).map(({ cell }) => cell);
      return [{ kind: 'worksheet', maze, rules, given: [start], key }];
    }
    return [];
  },
  grade: (question, answer) => mistakeInOrder(question, answer),
};

export const worksheetFor = (settings: TraceSettings, student: string): KeyedQuestion | undefined =>
  worksheet
    .ask(settings, settings.rules, new Random(fnv1a(`${settings.seed} ${student}`), WORKSHEET_STREAM))
    .at(0);

/** Waits for luck: few mazes have the right length from their first row to their last. */
function withOwnEndpoints(maze: Maze, settings: Search): Maze[] {
  const { length } = traceOf(maze, settings);
  return length >= settings.steps[0] && length <= settings.steps[1] ? [maze] : [];
}

/** Searches from a random cell with no goal, and puts the goal on a cell that is marked at the right step. */
function withGoalOnTrace(walls: Maze, settings: Search, random: Random): Maze[] {
  const maze = { ...walls, start: random.below(walls.walls.length), goals: [] };
  const { stop, pushes } = settled(settings.rules);
  const lastOps = stop === 'taken' && pushes === 'all' ? [REMOVE] : [ADD, ADD_UNMARKED];
  return traceOf(maze, settings)
    .slice(settings.steps[0] - 1, settings.steps[1])
    .filter((step) => lastOps.includes(opOf(step)))
    .map((step) => ({ ...maze, goals: [cellOf(step)] }))
    .filter(
      (candidate) =>
        solve(candidate).path.length > NEAREST_GOAL && withOwnEndpoints(candidate, settings).length > 0,
    );
}

/** The steps in which a cell goes into or comes out of the stack or queue. */
function traceOf(maze: Maze, { rules }: Search): number[] {
  return [...stepsOf((steps) => solving(maze, settled(rules), steps))].filter(
    (step) => opOf(step) !== TRACE && opOf(step) !== MARK,
  );
}

/** Depth-first search has to backtrack, and the two searches find different paths. */
function teaches(maze: Maze, rules: Rules): boolean {
  const [deep, broad] = [
    solve(maze, { ...rules, algorithm: 'dfs' }),
    solve(maze, { ...rules, algorithm: 'bfs' }),
  ];
  return deep.taken.some((cell) => !deep.path.includes(cell)) && deep.path.join() !== broad.path.join();
}
