/** Which variant of a search a program is, going by all its runs. */
import { coordinateNotes } from '../answers/sequences.js';
import { describeVariants } from '../answers/variant-notes.js';
import { finding } from '../answers/wording.js';
import type { Note } from '../maze/errors.js';
import { goalEntry, pathTo } from '../referee/guided-search.js';
import { walkOf } from '../referee/paths.js';
import { graphOf, isFloor } from '../referee/space.js';
import { variantsWithin, type SearchId, type Variant } from '../referee/variants.js';
import { rulingOn, type Criteria } from './faults.js';
import { fitsSearch, type MazeAndOutput } from './signs.js';
import { remark } from './remarks.js';
import { givesMoves } from './calibration/speech.js';

const keyOf = ({ algorithm, order, pushes, marking, prints, stop, heuristic }: Variant) =>
  [algorithm, order, pushes, marking, prints, stop, heuristic].join();

/** The variants that print the visits of every run. A run that ends at an unusual moment has no say. */
export function variantsByVisits(runs: MazeAndOutput[], { search, format }: Criteria): Variant[] {
  const rulings = runs.flatMap((run) => rulingOn(run.maze, run, { algorithm: search }, format) ?? []);
  const fits = rulings
    .filter(({ doubt }) => doubt !== 'ending' && doubt !== 'restart')
    .map((ruling) => ruling.fits);
  const keys = fits.map((variants) => new Set(variants.map(keyOf)));
  return fits.at(-1)?.filter((variant) => keys.every((own) => own.has(keyOf(variant)))) ?? [];
}

/** The variants that find the path of every run. Paths do not show where a search stops. */
export function variantsByPaths(runs: MazeAndOutput[], algorithm: SearchId): Variant[] {
  const paths = runs
    .filter(({ route }) => route.form === 'list' || route.form === 'drawing')
    .map(({ maze, route }) => ({ graph: graphOf(maze), cells: walkOf(maze, route).cells.join() }));
  return variantsWithin({ algorithm })
    .filter(({ backtracks }) => !backtracks)
    .flatMap((variant) =>
      (paths.at(0)?.graph.usualOrders(variant) ?? []).map((order) => ({ ...variant, order })),
    )
    .filter((variant) =>
      (['found', 'taken'] as const).some((stop) =>
        paths.every(({ graph, cells }) => pathTo(goalEntry(graph, { ...variant, stop })).join() === cells),
      ),
    );
}

/** The first of these searches that every run's visits fit, as far as they go. */
export const commonSearch = (runs: MazeAndOutput[], searches: readonly SearchId[]): SearchId | undefined =>
  searches.find((search) => runs.every((run) => fitsSearch(run, search)));

/** All that there is to say of a program besides its faults. */
export function notesOn(runs: MazeAndOutput[], criteria: Criteria): Note[] {
  const { search, format } = criteria;
  const { spelling, visits, repeats } = format;
  const lists = !givesMoves(format.speech) && runs.some(({ route }) => route.form === 'list');
  const spellings = new Set([
    ...(lists ? [spelling.path] : []),
    ...(visits === 'judged' ? [spelling.visits] : []),
  ]);
  const readings = [...spellings]
    .filter((id) => id !== 'row-col-0' || format.isForeign)
    .flatMap(coordinateNotes);
  if (runs.some(({ route }) => route.form === 'list' && route.isBackwards))
    readings.push(finding('answer-backwards', {}));
  if (spellings.size > 1) readings.unshift(remark('two-spellings', {}));
  const anySearch = search ? [] : [remark('any-search', {})];
  const gives = format.speech?.gives ?? 'path';
  if (gives === 'paths') return [remark('gives-paths', {}), ...anySearch, ...readings];
  if (gives !== 'path') return [remark(`gives-${gives}`, { visits }), ...anySearch, ...readings];
  const isBreadthFirst = () =>
    variantsByPaths(runs, 'bfs').length > 0 && variantsByPaths(runs, 'dfs').length === 0;
  if (visits !== 'judged' && search === 'dfs' && runs.length > 0 && isBreadthFirst())
    readings.unshift(remark('paths-of-bfs', {}));
  if (visits !== 'judged')
    return [remark(visits === 'none' ? 'paths-only' : 'visits-unordered', {}), ...anySearch, ...readings];

  const variants = variantsByVisits(runs, criteria);
  const found = variants.at(0)?.algorithm;
  const looksAtWalls = runs.some((run) => run.visits?.cells.some((cell) => !isFloor(run.maze, cell)));
  return [
    ...(found ? describeVariants(variants) : []),
    ...(search === 'astar' && found !== 'astar'
      ? [remark(found === 'dijkstra' ? 'no-estimate' : 'unknown-estimate', {})]
      : []),
    ...anySearch,
    ...(repeats === 'harmless' ? [remark('prints-repeats', {})] : []),
    ...(looksAtWalls ? [remark('prints-walls', {})] : []),
    ...readings,
  ];
}
