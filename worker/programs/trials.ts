/** Runs a program on mazes within the limits, and judges each run. */
import type { Note } from '../maze/errors.js';
import { bookFault } from './book.js';
import { hasManyPaths, spaceOf, takes, type Intake } from './calibration/intake.js';
import { faultsOf, firstOf, isFaulty, type Criteria, type Faults } from './faults.js';
import { Patience } from './patience.js';
import { foreignPartsIn } from './foreign-parts.js';
import { partsIn, printedIn, type Printed, type ProgramRun } from './printed.js';
import type { Task } from './protocol.js';
import { areaOf, suited, type Tiles } from './tiles.js';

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

export class Tester {
  private readonly known = new Map<string, TiledRun>();

  constructor(
    readonly task: Task,
    readonly intake: Intake,
    readonly patience = new Patience(task),
  ) {}

  /** All so far, the earliest first. */
  get runs(): TiledRun[] {
    return [...this.known.values()];
  }

  get hasHung(): boolean {
    return this.runs.some(({ execution }) => execution.ending === 'timeout');
  }

  /** The nearest maze that the program can take, if there is one. */
  fitted(tiles: Tiles): Tiles | undefined {
    const { shape } = this.intake;
    return shape ? (takes(shape, tiles) ? tiles : undefined) : suited(tiles, this.task);
  }

  async run(tiles: Tiles): Promise<TiledRun> {
    const { intake, patience } = this;
    const input = intake.write(tiles);
    const known = this.known.get(input);
    if (known) return known;
    const maze = spaceOf(tiles, intake.shape);
    // Running out of time is no fault on such a maze, so it is not worth a long wait.
    const mayTakeLong = intake.shape !== undefined && hasManyPaths(maze);
    const milliseconds = mayTakeLong ? 2 * patience.briefly : patience.milliseconds;
    const began = performance.now();
    const given = await intake.run(tiles, { milliseconds, characters: outputLimit(tiles) });
    const answersInErrors =
      intake.shape && given.ending === 'finished' && given.output.trim() === '' && !given.line;
    const execution = answersInErrors ? { ...given, output: given.errors, errors: '' } : given;
    if (!mayTakeLong) patience.note(execution, performance.now() - began);

    const run = {
      tiles,
      input,
      maze,
      execution,
      parts: (intake.shape ? foreignPartsIn : partsIn)(maze, execution),
    };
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
