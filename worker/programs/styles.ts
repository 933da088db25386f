/** Which variant of a search a program is. */
import type { Ground } from '../analysis/answer.js';
import { coordinateNotes } from '../analysis/answers/sequences.js';
import { checkVisitOrder, type VisitOptions } from '../analysis/check-visit-order.js';
import { describe, methodsWithin, type Variant } from '../analysis/variants.js';
import { finding } from '../analysis/wording.js';
import type { Note } from '../maze/errors.js';
import { solve } from '../solvers/solve.js';
import { floorVisits, type Standard } from './faults.js';
import { follow } from './follower.js';
import { FORMS, type Form } from './forms.js';
import { isFloor, walkOf } from './printed.js';
import { PROGRAM_SEARCHES, type ProgramSearch } from './protocol.js';
import type { Shown } from './signs.js';
import { remark } from './wording.js';

/** Paths alone do not show where a search stops. */
export type Style = Omit<Variant, 'stop'> & Partial<Pick<Variant, 'stop'>>;

/** A program that looks for the goal before it prints leaves the goal out. */
export function exactFits(maze: Ground, visits: number[], options: VisitOptions): Variant[] {
  const readings = maze.goals.some((goal) => visits.includes(goal))
    ? [visits]
    : [visits, [...visits, maze.goals[0]]];
  return readings.flatMap((cells) => checkVisitOrder(maze, cells, options).fits);
}

export function stylesByVisits(runs: Shown[], search: 'dfs' | 'bfs'): Variant[] {
  const fits = runs
    .filter(({ visits }) => visits)
    .map(({ maze, ...printed }) => exactFits(maze, [...new Set(floorVisits(maze, printed))], { search }));
  const keys = fits.map((variants) => new Set(variants.map((variant) => JSON.stringify(variant))));
  return fits.at(-1)?.filter((variant) => keys.every((own) => own.has(JSON.stringify(variant)))) ?? [];
}

export function stylesByPaths(runs: Shown[], search: 'dfs' | 'bfs'): Style[] {
  const paths = runs
    .filter(({ route }) => route.form === 'list' || route.form === 'drawing')
    .map(({ maze, route }) => ({ maze, cells: walkOf(maze, route).cells.join() }));
  return methodsWithin({ search }).filter(({ order, pushes, marking }) =>
    (['found', 'taken'] as const).some((stop) =>
      paths.every(
        ({ maze, cells }) =>
          solve(maze, { algorithm: search, order: order ?? undefined, pushes, marking, stop }).path.join() ===
          cells,
      ),
    ),
  );
}

/** The first form of these searches that every run's visits fit. */
export const commonForm = (runs: Shown[], searches: readonly ProgramSearch[]): Form | undefined =>
  searches
    .flatMap((search) => FORMS[search])
    .find((form) => runs.every((run) => follow(run.maze, form, floorVisits(run.maze, run)).fits));

export function describeForm({ search, heuristic, printing }: Form): Note[] {
  if (search === 'dfs' || search === 'bfs') return [remark(`${search}-any-order`, {})];
  return [
    heuristic ? remark(`astar-${heuristic}`, {}) : remark('dijkstra-order', {}),
    remark(`prints-on-${printing}`, {}),
  ];
}

/** All that there is to say of a program besides its faults. */
export function notesOn(runs: Shown[], { search, habits }: Standard): Note[] {
  const { spelling, visits, repeats } = habits;
  const lists = runs.some(({ route }) => route.form === 'list');
  const spellings = new Set([
    ...(lists ? [spelling.path] : []),
    ...(visits === 'judged' ? [spelling.visits] : []),
  ]);
  const readings = [...spellings].filter((id) => id !== 'row-col-0').flatMap(coordinateNotes);
  if (runs.some(({ route }) => route.form === 'list' && route.isBackwards))
    readings.push(finding('answer-backwards', {}));
  if (spellings.size > 1) readings.unshift(remark('two-spellings', {}));
  if (visits !== 'judged')
    return [remark(visits === 'none' ? 'paths-only' : 'visits-unordered', {}), ...readings];

  const form = commonForm(runs, [...(search ? [search] : []), ...PROGRAM_SEARCHES]);
  const variants = form?.search === 'dfs' || form?.search === 'bfs' ? stylesByVisits(runs, form.search) : [];
  const looksAtWalls = runs.some((run) => run.visits?.cells.some((cell) => !isFloor(run.maze, cell)));
  return [
    ...(variants.length > 0 ? describe(variants) : form ? describeForm(form) : []),
    ...(search === 'astar' && form?.search !== 'astar'
      ? [remark(form?.search === 'dijkstra' ? 'no-estimate' : 'unknown-estimate', {})]
      : []),
    ...(search ? [] : [remark('any-search', {})]),
    ...(repeats === 'harmless' ? [remark('prints-repeats', {})] : []),
    ...(looksAtWalls ? [remark('prints-walls', {})] : []),
    ...readings,
  ];
}
