/** The mazes of trace worksheets. A teacher may print the keys years after the sheets, so no method ever changes. */
import { fnv1a } from '../description.js';
import { generate } from '../generators/generate.js';
import { parseOrder } from '../maze/arguments.js';
import type { Size } from '../maze/grid.js';
import type { Maze } from '../maze/maze.js';
import { Random, WORKSHEET_STREAM } from '../maze/random.js';
import { bfs } from '../solvers/bfs.js';
import { dfs } from '../solvers/dfs.js';
import { solve } from '../solvers/solve.js';
import { ADD, cellOf, opOf, TRACE } from '../steps/step.js';
import { runToEnd } from '../steps/writer.js';

export interface TraceRules extends Size {
  algorithm: 'dfs' | 'bfs';
  order: string;
  /** The fewest and the most steps that the search may take. */
  steps: readonly [number, number];
  seed: number;
  method: keyof typeof METHODS;
}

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

/** One student's maze, or null if the rules allow next to none. */
export function traceMaze(rules: TraceRules, student: string): Maze | null {
  const { rows, cols, order, seed, method } = rules;
  const { loops, mazesOn } = METHODS[method];
  const random = new Random(fnv1a(`${seed} ${student}`), WORKSHEET_STREAM);
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    // Wilson's algorithm reaches every maze, which makes two students with the same one least likely.
    const walls = generate({ rows, cols, algorithm: 'wilson', loops, seed: random.bits() >>> 0 });
    const maze = mazesOn(walls, rules, random).find((candidate) => teaches(candidate, order));
    if (maze) return maze;
  }
  return null;
}

/** Waits for luck: few mazes have the right length from their first row to their last. */
function withOwnEndpoints(maze: Maze, rules: TraceRules): Maze[] {
  const { length } = traceOf(maze, rules);
  return length >= rules.steps[0] && length <= rules.steps[1] ? [maze] : [];
}

/** Searches from a random cell with no goal, and puts the goal on a cell that is marked at the right step. */
function withGoalOnTrace(walls: Maze, rules: TraceRules, random: Random): Maze[] {
  const maze = { ...walls, start: random.below(walls.walls.length), goals: [] };
  return traceOf(maze, rules)
    .slice(rules.steps[0] - 1, rules.steps[1])
    .filter((step) => opOf(step) === ADD)
    .map((step) => ({ ...maze, goals: [cellOf(step)] }))
    .filter((candidate) => solve(candidate).path.length > NEAREST_GOAL);
}

/** The steps in which a cell goes into or comes out of the stack or queue. */
function traceOf(maze: Maze, { algorithm, order }: TraceRules): number[] {
  const trace: number[] = [];
  runToEnd(
    (steps) => ({ bfs, dfs })[algorithm]({ maze, order: parseOrder(order), steps }),
    ({ steps }) => trace.push(...steps.filter((step) => opOf(step) !== TRACE)),
  );
  return trace;
}

/** Depth-first search has to backtrack, and the two searches find different paths. */
function teaches(maze: Maze, order: string): boolean {
  const [deep, broad] = [solve(maze, { algorithm: 'dfs', order }), solve(maze, { algorithm: 'bfs', order })];
  return deep.visited.length > deep.path.length && deep.path.join() !== broad.path.join();
}
