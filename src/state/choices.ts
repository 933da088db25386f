import { orderFor } from '../../worker/maze/arguments.js';
import { DEFAULT_DENSITY, type MazeLayout } from '../../worker/generators/layouts.about.js';
import { unfitFor } from '../../worker/generators/suits.about.js';
import type { MazeError } from '../../worker/maze/errors.js';
import type { GeneratorId, GridId } from '../../worker/maze/ids.js';
import {
  DEFAULT_SIDE,
  MAX_RINGS,
  MAX_SEED,
  MAX_SHAPED_CELLS,
  MAX_SIDE,
  MIN_GENERATED_SIDE,
} from '../../worker/maze/limits.js';
import type { Maze } from '../../worker/maze/maze.js';
import type { Rules } from '../../worker/solvers/rules.js';
import { pageError } from '../i18n/words/problems.js';
import type { TracedSolver } from '../i18n/words/rules.js';
import { COURSE_FIELDS, courseOf, type Course } from './course.js';
import { lanesOf, racesItself, type SearchPlan } from './plan.js';
import { Store } from './store.js';
import { choiceField, isWithin, StoredStore } from './stored-store.js';
import type { Surroundings } from './workspace.js';

/** What the forms show, which the next Generate or Solve will use. The numbers may be out of range. */
export interface Choices extends SearchPlan {
  grid: GridId;
  /** Of a round maze, the rings. */
  rows: number;
  cols: number;
  anySize: boolean;
  generator: GeneratorId;
  loops: number;
  layout: MazeLayout;
  density: number;
  terrain: boolean;
  /** Only a seed that the user gave. Without one, each maze draws its own. */
  seed: number | undefined;
  /** Whether the open maze is of squares. If not, the rules here never ask for what only squares have. */
  onSquares: boolean;
}

export const sideRange = (anySize: boolean, grid?: GridId) =>
  anySize ? { min: MIN_GENERATED_SIDE, max: grid === 'polar' ? MAX_RINGS : MAX_SIDE } : { min: 10, max: 30 };

const USUAL: Choices = {
  grid: 'square',
  rows: DEFAULT_SIDE,
  cols: DEFAULT_SIDE,
  anySize: false,
  generator: 'backtracker',
  loops: 0,
  layout: 'walls',
  density: DEFAULT_DENSITY,
  terrain: false,
  seed: undefined,
  onSquares: true,
  rules: { algorithm: 'bfs' },
};

export const SEED_RANGE = { min: 0, max: MAX_SEED };

/** Another solver follows the rules that it shared. The same rules never race: the two change places, or the race is off. */
function rivalAfter(before: Rules, after: Rules, rival: Rules): Rules | undefined {
  const names = (Object.keys(after) as (keyof Rules)[]).filter((name) =>
    rival.algorithm === before.algorithm
      ? name === 'diagonals'
      : name !== 'order' && rival[name] === before[name],
  );
  const followed = { ...rival, ...Object.fromEntries(names.map((name) => [name, after[name]])) };
  return [followed, { ...followed, algorithm: before.algorithm }].find(
    (own) => !racesItself({ rules: after, rival: own }),
  );
}

/** Jump point search is A* made for squares, so A* takes its place. */
const forAnyShape = (rules: Rules): Rules => ({
  ...rules,
  algorithm: rules.algorithm === 'jps' ? 'astar' : rules.algorithm,
  order: undefined,
  diagonals: undefined,
  heuristic: undefined,
});

export class ChoicesStore extends Store<Choices> {
  /** The course that the user last chose, for the Lab and for worksheets. A link's is only borrowed. */
  private readonly remembered;

  constructor({ preferences }: Surroundings) {
    const remembered = ['course', 'print'].map(
      (key) =>
        new StoredStore<Course & Pick<Rules, 'order'>>(preferences, key, {
          ...COURSE_FIELDS,
          order: choiceField([undefined]),
        }),
    );
    super({ ...USUAL, rules: { ...remembered[0].state, ...USUAL.rules } });
    this.remembered = remembered;
  }

  changeRules(changes: Partial<Rules>): void {
    const { rules, rival } = this.state;
    const changed = { ...rules, ...changes };
    if (
      changed.order &&
      'diagonals' in changes &&
      changed.diagonals !== 'clear' &&
      changed.diagonals !== 'any'
    )
      changed.order = orderFor(changed.order, false);
    if (Object.keys(COURSE_FIELDS).some((name) => name in changes))
      for (const store of this.remembered)
        store.change({ ...courseOf(changed), ...('textbook' in changes && { order: undefined }) });
    this.change({ rules: changed, rival: rival && rivalAfter(rules, changed, rival) });
  }

  change(changes: Partial<Choices>): void {
    const next = { ...this.state, ...changes };
    if (unfitFor(next.generator, next.grid)) next.generator = USUAL.generator;
    if (next.grid !== 'square') next.layout = 'walls';
    if (!next.onSquares && (changes.rules ?? changes.rival ?? this.state.onSquares)) {
      next.rules = forAnyShape(next.rules);
      next.rival &&= forAnyShape(next.rival);
      if (racesItself(next)) next.rival = undefined;
    }
    this.set(next);
  }

  /** Why Generate cannot use these, if it cannot. */
  get fault(): MazeError | undefined {
    const { grid, rows, anySize, seed = 0 } = this.state;
    const cols = grid === 'polar' ? rows : this.state.cols;
    const range = sideRange(anySize, grid);
    if (!isWithin(rows, range) || !isWithin(cols, range)) return pageError('size-out-of-range', range);
    if (grid !== 'square' && rows * cols > MAX_SHAPED_CELLS)
      return pageError('too-many-cells', { count: MAX_SHAPED_CELLS });
    return isWithin(seed, SEED_RANGE) ? undefined : pageError('seed-out-of-range', undefined);
  }

  /** Practice follows the chosen solver, where it is one that can be traced by hand. */
  get practice(): Rules & { algorithm: TracedSolver } {
    const { rules } = this.state;
    const algorithm = rules.algorithm === 'dfs' ? 'dfs' : 'bfs';
    return {
      ...rules,
      algorithm,
      order: rules.order && lanesOf({ rules: { ...rules, algorithm } })[0].order,
    };
  }

  /** Sets the form to make more mazes like this one, unless the user has changed it since `before`. */
  adopt({ grid, rows, cols: ownCols, recipe, costs }: Maze, before = this.state): void {
    const cols = grid === 'polar' ? rows : ownCols;
    if (!recipe || Math.min(rows, cols) < MIN_GENERATED_SIDE) return;
    const { min, max } = sideRange(false);
    const anySize = this.state.anySize || Math.min(rows, cols) < min || Math.max(rows, cols) > max;
    const form = {
      grid,
      rows,
      cols,
      anySize,
      generator: recipe.generator,
      loops: recipe.loops,
      layout: 'walls',
      terrain: costs !== undefined,
    } satisfies Partial<Choices>;
    const names = Object.keys(form) as (keyof typeof form)[];
    if (names.every((name) => Object.is(this.state[name], before[name]))) this.change(form);
  }
}
