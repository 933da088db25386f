/** How a student's program is tested, in the sandbox or as a child process: a maze goes in, and text comes out. */
import type { Coordinates } from '../maze/coordinates.js';
import type { Note } from '../maze/errors.js';
import type { Maze } from '../maze/maze.js';
import type { Repeats } from '../referee/repeats.js';
import type { TextbookId } from '../solvers/textbooks.js';

export const PROGRAM_SEARCHES = ['dfs', 'bfs', 'dijkstra', 'astar'] as const;
export type ProgramSearch = (typeof PROGRAM_SEARCHES)[number];

/** How a maze is written for the program. By default: `rows cols`, then rows of `A`, `B`, `#` and floor. */
export interface InputForm {
  /** Numbers with spaces between, then `row col` of the start and of the goal. A wall is 1 or, among costs, 0. */
  matrix?: boolean;
  headless?: boolean;
  /** The start is always at the top left and the goal at the bottom right, so a matrix does not give them. */
  corners?: boolean;
}

export interface Task extends InputForm {
  search?: ProgramSearch;
  textbook?: TextbookId;
  /** Varies the tests. Defaults to 1. */
  seed?: number;
  /** For one maze. Defaults to `DEFAULT_SECONDS`. */
  seconds?: number;
}

export const DEFAULT_SECONDS = 5;

/** Output for a larger maze is judged, but not replayed. */
export const MOST_REPLAYED_CELLS = 20_000;

export interface Limits {
  milliseconds: number;
  /** Of output and errors together. */
  characters: number;
}

/** One run of the program. */
export interface Execution {
  /** All that it printed, even if it was stopped. */
  output: string;
  /** Its standard error, with the message of an uncaught error or the name of the signal that ended it. */
  errors: string;
  ending: 'finished' | 'crashed' | 'timeout' | 'flooded';
  /** Where in the program it crashed, from 1, if the runner can tell. */
  line?: number;
}

/** Runs the program afresh on one input. A rejection ends the testing. */
export type Runner = (input: string, limits: Limits) => Promise<Execution>;

export type TestProgress =
  /** It counts mazes. No run is judged until all are in, since only together do they show how the program prints. */
  { stage: 'testing'; done: number; count: number } | { stage: 'diagnosing' | 'shrinking' };

export type CauseCode =
  | 'wrong-structure'
  | 'revisits'
  | 'bounds'
  | 'swapped-axes'
  | 'missing-direction'
  | 'through-wall'
  | 'wrong-parents'
  | 'dead-ends-kept'
  | 'no-path-case'
  | 'too-deep'
  | 'not-cheapest'
  | 'wrong-number'
  | 'crash'
  | 'timeout'
  | 'unreadable'
  | 'differs';

/** A maze, and what the program made of it. */
export interface Example {
  maze: Maze;
  input: string;
  execution: Execution;
  /** What is wrong on this maze, if anything. */
  symptom?: Note;
}

export interface TestResult {
  id: string;
  /** In English. */
  name: string;
  /** Tests are skipped once the program has run out of time too often. */
  outcome: 'passed' | 'failed' | 'skipped';
}

export interface Finding extends Example {
  code: CauseCode;
  cause: Note;
  /** The cause, the evidence and a hint, in English. */
  message: string;
  /** What a right program might print, and what this one did, each in a line or two. */
  expected: string;
  got: string;
  /** The texts of a link's `maze` and `run`, before they are packed. */
  link: { maze: string; run: string };
}

export interface Report {
  passed: boolean;
  /** With the maze that failed, or else the first. */
  tests: (TestResult & { example?: Example })[];
  /** The likeliest cause first. */
  findings: Finding[];
  /** Which variant it is, how its output was read, and what was not judged. */
  notes: Note[];
  format: OutputFormat;
}

/** How a program prints, as all of its runs together show it. */
export interface OutputFormat {
  spelling: { path: Coordinates; visits: Coordinates };
  /** Its path is drawn on the maze, where one with no cell between its ends leaves no mark. */
  draws: boolean;
  /** `unordered` visits are printed, but not in an order that can be judged. */
  visits: 'none' | 'unordered' | 'judged';
  /** Whether a cell that is printed again is expanded again, or is only an entry or a step back. */
  repeats: Repeats;
  /** A number stands alone beside its path, and follows the path's length. */
  statesLength?: boolean;
}
