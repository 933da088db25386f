/** What to print. It is remembered, so that the same set can be printed again. */
import { isOrder } from '../../../worker/maze/arguments.js';
import { GENERATOR_IDS, GRID_IDS } from '../../../worker/maze/ids.js';
import { MAX_SEED } from '../../../worker/maze/limits.js';
import { freshSeed } from '../../../worker/maze/random.js';
import { settled } from '../../../worker/solvers/rules.js';
import type { TraceSettings } from '../../../worker/exercises/tasks/worksheet.js';
import { COURSE_FIELDS, courseOf } from '../../state/course.js';
import { choiceField, isWithin, StoredStore, textValue, type StateOf } from '../../state/stored-store.js';
import type { Workspace } from '../../state/workspace.js';

export const WORKSHEET_SOLVERS = ['dfs', 'bfs'] as const;

export const MOST_SHEETS = 200;
/** A longer title would crowd out a small sheet's maze. */
export const LONGEST_SHEET_TITLE = 60;
export const PAPERS = ['A4', 'Letter'] as const;
export const PER_PAGE = [1, 2, 4, 6] as const;
export const SHAPES = [...GRID_IDS, 'mixed'] as const;
export const DIFFICULTIES = ['any', 'easy', 'medium', 'hard'] as const;
export const NEWEST_METHOD = 2;

const range = (min: number, max: number, usual: number) => ({
  min,
  max,
  usual,
  accepts: (value: unknown) => isWithin(value, { min, max }),
});

/** The trace limits are what fits a page, with its key, in type that can be read. */
export const NUMBERS = {
  count: range(1, MOST_SHEETS, 12),
  rows: range(4, 100, 15),
  cols: range(4, 100, 15),
  seed: range(0, MAX_SEED, 1),
  traceRows: range(5, 8, 5),
  traceCols: range(5, 8, 5),
  steps: range(12, 40, 20),
  traceSeed: range(0, MAX_SEED, 1),
};

const fieldsFor = (language: string) => ({
  ...NUMBERS,
  ...COURSE_FIELDS,
  kind: choiceField(['current', 'puzzles', 'traces']),
  paper: choiceField(PAPERS, /-(US|CA|MX|PH)$/.test(language) ? 'Letter' : 'A4'),
  perPage: choiceField(PER_PAGE),
  weight: choiceField(['normal', 'thin', 'bold']),
  generator: choiceField(GENERATOR_IDS),
  shape: choiceField(SHAPES),
  difficulty: choiceField(DIFFICULTIES),
  solver: choiceField(WORKSHEET_SOLVERS),
  order: {
    usual: undefined as string | undefined,
    accepts: (value: unknown) => value === undefined || isOrder(value),
  },
  method: choiceField<TraceSettings['method']>([NEWEST_METHOD, 1]),
  nameLine: choiceField([true, false]),
  keys: choiceField([false, true]),
  quickKey: choiceField([false, true]),
  title: textValue,
  /** The class list, and the labels of the columns that were chosen in it. */
  names: textValue,
  idColumn: textValue,
  nameColumn: textValue,
});

export type Setup = StateOf<ReturnType<typeof fieldsFor>>;

/** The numbers that decide a set's mazes. */
export function numbersInUse({ kind, names, shape }: Setup): (keyof typeof NUMBERS)[] {
  if (kind === 'traces')
    return ['traceRows', 'traceCols', 'steps', ...(names.trim() ? [] : ['count' as const]), 'traceSeed'];
  return kind === 'puzzles' ? ['rows', ...(shape === 'polar' ? [] : ['cols' as const]), 'count', 'seed'] : [];
}

/** A search that never stops would not fit a sheet, so there it stops on finding the goal. */
export function rulesOf(setup: Setup) {
  const rules = { ...courseOf(setup), algorithm: setup.solver, order: setup.order };
  const { order = '', stop } = settled(rules);
  return { ...rules, order, stop: stop === 'never' ? 'found' : rules.stop } as const;
}

/** The fewest and the most steps of a fair set: around the length asked for, and within a tenth of each other. */
export function fairSteps(length: number): [number, number] {
  const fewest = Math.ceil(length * 0.95);
  return [fewest, fewest + Math.floor(fewest / 10)];
}

/** Short enough to note down. */
export const shortSeed = (): number => freshSeed() % 100_000;

export class PrintSetup extends StoredStore<Setup> {
  constructor({ choices, preferences, language }: Workspace) {
    super(preferences, 'print', fieldsFor(language));
    // Choosing a textbook anywhere stores it here too.
    choices.subscribe(() => this.catchUp());
    if (this.isStored('method')) return;
    // Release 1 had one seed for both kinds, and only the first method.
    if (this.isStored('seed')) this.change({ method: 1, traceSeed: this.state.seed });
    else this.change({ method: NEWEST_METHOD, seed: shortSeed(), traceSeed: shortSeed() });
  }
}
