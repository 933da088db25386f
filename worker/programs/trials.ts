/** Runs a program on mazes within the limits, and judges each run. */
import type { Note } from '../maze/errors.js';
import { bookFault } from './book.js';
import { faultsOf, firstOf, isFaulty, type Criteria, type Faults } from './faults.js';
import { partsIn, printedIn, type Printed, type ProgramRun } from './printed.js';
import { DEFAULT_SECONDS, type Runner, type Task } from './protocol.js';
import { areaOf, inputOf, mazeOf, type Tiles } from './tiles.js';

export interface TiledRun extends ProgramRun {
  tiles: Tiles;
  input: string;
}

export interface Trial extends TiledRun, Printed {
  faults: Faults;
  /** Where a run without faults departs from the textbook. */
  departure?: Note;
}

/** A program may print the whole maze, or its whole queue, at every step. */
const outputLimit = (tiles: Tiles) => Math.min(2 ** 23, Math.max(2 ** 20, 2 * areaOf(tiles) ** 2));
/** Once a program has hung, later runs get this many times its slowest honest run, and at least half a second. */
const [PATIENCE, LEAST_MILLISECONDS] = [5, 500];
/** As a multiple of the limit for one maze: the time that all runs which hang may take together. */
const HANGING_ALLOWED = 2.5;

export class Tester {
  private readonly known = new Map<string, TiledRun>();
  private slowest = 0;
  private hanging = 0;
  private hasTimedOut = false;
  private readonly limit: number;

  constructor(
    readonly task: Task,
    private readonly runner: Runner,
  ) {
    this.limit = (task.seconds ?? DEFAULT_SECONDS) * 1000;
  }

  get runs(): number {
    return this.known.size;
  }

  get hasWaitedEnough(): boolean {
    return this.hanging > HANGING_ALLOWED * this.limit;
  }

  async run(tiles: Tiles): Promise<TiledRun> {
    const input = inputOf(tiles, this.task);
    const known = this.known.get(input);
    if (known) return known;
    const shorter = Math.max(
      LEAST_MILLISECONDS,
      this.slowest ? PATIENCE * this.slowest : this.limit / PATIENCE,
    );
    const milliseconds = Math.round(this.hasTimedOut ? Math.min(this.limit, shorter) : this.limit);
    const began = performance.now();
    const execution = await this.runner(input, { milliseconds, characters: outputLimit(tiles) });
    const took = performance.now() - began;
    if (execution.ending === 'finished') this.slowest = Math.max(this.slowest, took);
    // A loop that fills the memory ends in a crash, but takes as long.
    else if (execution.ending !== 'crashed' || took > shorter) this.hanging += took;
    this.hasTimedOut ||= execution.ending === 'timeout';

    const maze = mazeOf(tiles);
    const run = { tiles, input, maze, execution, parts: partsIn(maze, execution) };
    this.known.set(input, run);
    return run;
  }
}

export function trialOf(given: TiledRun | Trial, criteria: Criteria, { textbook }: Task = {}): Trial {
  const run = 'route' in given ? given : { ...given, ...printedIn(given, criteria.format, criteria.search) };
  const faults = faultsOf(run.maze, run, criteria);
  return {
    ...run,
    faults,
    departure: textbook && !isFaulty(faults) ? bookFault(run.maze, run, criteria, textbook) : undefined,
  };
}

export const symptomOf = ({ faults, departure }: Trial): Note | undefined => firstOf(faults) ?? departure;
