import { expectObject, oneOf, parseOrder } from '../maze/arguments.js';
import { SOLVER_IDS, type SolverId } from '../maze/ids.js';
import type { About } from '../steps/about.js';
import { ABOUT_SOLVERS } from './all.about.js';

/** Whether a search adds one neighbour at a time and comes back for the rest, or all at once. */
export const PUSHES = ['one', 'all'] as const;
export type Pushes = (typeof PUSHES)[number];

/** When a search marks a cell: as it goes into the stack or queue, or as it comes out. */
export const MARKINGS = ['push', 'pop'] as const;
export type Marking = (typeof MARKINGS)[number];

/** When a search stops: on finding a goal, on taking it out, or only when nothing is left. */
export const STOPS = ['found', 'taken', 'never'] as const;
export type Stop = (typeof STOPS)[number];

/** Which of several entries with the same key a priority queue gives out first. */
export const TIES = ['newest', 'oldest'] as const;
export type Ties = (typeof TIES)[number];

/** All that decides a search, as one plain value. Whatever is left out is as Clew itself has it. */
export interface Rules {
  algorithm: SolverId;
  /** The order in which neighbours are tried: a permutation of `UDLR`. Each solver has a default. */
  order?: string;
  /** For `dfs`. Defaults to `one`. */
  pushes?: Pushes;
  /** For `bfs`, and `dfs` that pushes all. Defaults to `push`. */
  marking?: Marking;
  /** For `dfs` and `bfs`. Defaults to `found`. */
  stop?: Stop;
  /** For `astar` and `greedy`. Defaults to `newest`. */
  ties?: Ties;
}

/** `algorithm` defaults to `bfs`. */
export type SolveOptions = Partial<Rules>;

/** Rules with every choice made, but for the order of a solver that has no use for one. */
export type SettledRules = Required<Omit<Rules, 'order'>> & Pick<Rules, 'order'>;

export const aboutSolver = ({ algorithm }: Rules): About => ABOUT_SOLVERS[algorithm];

/** Checks some options, fills in the defaults, and leaves out whatever the solver has no use for. */
export function settled(options: SolveOptions): SettledRules {
  expectObject('options', options);
  const {
    algorithm = 'bfs',
    order,
    pushes = 'one',
    marking = 'push',
    stop = 'found',
    ties = 'newest',
  } = options;
  const usualOrder = aboutSolver({ algorithm: oneOf('algorithm', algorithm, SOLVER_IDS) }).order;
  if (order !== undefined) parseOrder(order);
  oneOf('pushes', pushes, PUSHES);
  oneOf('marking', marking, MARKINGS);
  oneOf('stop', stop, STOPS);
  const pushesAll = algorithm === 'bfs' || (algorithm === 'dfs' && pushes === 'all');
  return {
    algorithm,
    order: usualOrder && (order ?? usualOrder),
    pushes: pushesAll ? 'all' : 'one',
    marking: pushesAll ? marking : 'push',
    stop: algorithm === 'dfs' || algorithm === 'bfs' ? stop : algorithm === 'astar' ? 'taken' : 'found',
    ties: oneOf('ties', ties, TIES),
  };
}
