import { solverTwin } from '../fast/twins.js';
import { argumentError } from '../maze/arguments.js';
import type { SolverId } from '../maze/ids.js';
import type { GivenMaze, Maze, Solution } from '../maze/maze.js';
import { validMaze } from '../maze/validate.js';
import { MARKED, Queue, Stack, UNMARKED } from '../steps/frontier.js';
import { runToEnd, type Running, type StepWriter } from '../steps/writer.js';
import { bestFirst } from './best-first.js';
import { frontierSearch } from './bfs.js';
import { bidirectional } from './bidirectional.js';
import { deadEndFill } from './dead-end-fill.js';
import { dfs } from './dfs.js';
import { flood } from './flood.js';
import { leftHand, rightHand } from './hand.js';
import { settled, type SettledRules, type SolveOptions } from './rules.js';
import { CIRCLING, newSearch, NO_PATH, type Search, type Searching } from './search.js';
import { traceBack } from './trace.js';
import { tremaux } from './tremaux.js';

const adding = ({ rules }: Search) => (rules.marking === 'push' ? MARKED : UNMARKED);

export const SOLVERS: Record<SolverId, (search: Search) => Searching> = {
  dfs: (search) =>
    search.rules.pushes === 'one'
      ? dfs(search)
      : frontierSearch(search, new Stack(search.steps, adding(search))),
  bfs: (search) => frontierSearch(search, new Queue(search.steps, adding(search))),
  flood,
  'right-hand': rightHand,
  'left-hand': leftHand,
  astar: (search) => bestFirst(search, 1),
  bidirectional,
  greedy: (search) => bestFirst(search, 0),
  tremaux,
  'dead-end-fill': deadEndFill,
};

/** Searches a maze that is known to be valid, and traces the path. With no goal, it covers all that it can reach. */
export function* solving(
  maze: Maze,
  rules: SettledRules,
  steps: StepWriter,
  solver = solverTwin(maze, rules) ?? SOLVERS[rules.algorithm],
): Running<Solution> {
  const search = newSearch(maze, rules, steps);
  const reached = yield* solver(search);
  const visited = search.marks.order.view();
  const goal =
    rules.stop === 'never' ? (visited.find((cell) => search.maze.isGoal(cell)) ?? NO_PATH) : reached;
  if (goal >= 0) return { outcome: 'solved', path: yield* traceBack(search, goal), visited };
  return { outcome: goal === CIRCLING ? 'circling' : 'no-path', path: new Uint32Array(), visited };
}

/** Checks the arguments and starts a search that records its steps. */
export function startSearch(given: GivenMaze, options: SolveOptions, steps: StepWriter): Running<Solution> {
  const maze = validMaze(given);
  if (maze.goals.length === 0) throw argumentError('no-goal', undefined);
  return solving(maze, settled(options), steps);
}

/** Searches from the start to the first goal reached. */
export function solve(maze: GivenMaze, options: SolveOptions = {}): Solution {
  return runToEnd((steps) => startSearch(maze, options, steps));
}
