/** What one maze alone can show of a cause. */
import { coordinateNotes } from '../answers/sequences.js';
import type { VisitCheck } from '../answers/visit-verdict.js';
import { spell } from '../maze/coordinates.js';
import type { Note } from '../maze/errors.js';
import { isSquare } from '../maze/grid.js';
import type { Maze } from '../maze/maze.js';
import { bestIn, pathMistake } from '../referee/paths.js';
import type { Repeats } from '../referee/repeats.js';
import type { SearchSpace } from '../referee/space.js';
import { weighsCosts, type SearchId } from '../referee/variants.js';
import { floorVisits, type Printed } from './printed.js';
import { fitsSearch, hasWalls, keepsBranches, searchesToTheEnd } from './signs.js';
import { suspectsIn } from './suspects.js';
import { remark } from './remarks.js';
import { cause } from './wording.js';

/** More than these say nothing. */
const MOST_SUSPECTS = 3;

export function causesOf(
  maze: SearchSpace,
  printed: Printed,
  search: SearchId | undefined,
  repeats: Repeats,
): Note[] {
  const run = { ...printed, maze };
  if (repeats === 'expanded') return [cause('expands-again', {})];
  if (repeats === 'start') return [cause('expands-start-again', {})];

  const mistakeIn = (world: SearchSpace) =>
    printed.route.form === 'none' ? undefined : pathMistake(world, { algorithm: search }, printed.route);
  const searches = search ? [search] : (['bfs', 'dfs'] as const);
  const searchesRightly = (world: SearchSpace) =>
    searches.some((id) => searchesToTheEnd({ ...printed, maze: world }, id));
  const kind = mistakeIn(maze)?.kind;
  const isSolvable = bestIn(maze).outcome === 'solved';
  if (kind && isSolvable && keepsBranches(run)) return [cause('keeps-dead-ends', {})];
  const isSound = searchesRightly(maze) && !hasWalls(maze, printed.visits?.cells);
  if (isSound && printed.route.cells.length > 0) return kind ? [cause('traces-wrongly', {})] : [];
  if (kind === 'outside') return [cause('passes-edge', {})];
  if (kind === 'wall' && hasWalls(maze, printed.route.cells)) return [cause('enters-walls', {})];
  if (weighsCosts(search) && !fitsSearch(run, 'astar') && searchesToTheEnd(run, 'greedy'))
    return [cause('orders-by-estimate', {})];

  // A path that is merely longer may be so for any reason.
  if (!printed.visits && kind !== 'gave-up') return [];
  const staysWithin = (world: SearchSpace) => {
    const reached = new Set(bestIn({ ...world, goals: [] }).visited);
    return floorVisits(maze, printed).every((cell) => reached.has(cell));
  };
  const slips = (isSquare(maze) && !(isSound && !kind) ? suspectsIn(maze) : [])
    .filter(
      ({ world }) => !mistakeIn(world) && (!printed.visits || (searchesRightly(world) && staysWithin(world))),
    )
    .map((suspect) => suspect.cause);
  // Two edges are named only where one is not enough.
  const isOneEdge = ({ params }: Note) => 'edges' in params && String(params.edges).length === 1;
  const causes = slips.some(isOneEdge)
    ? slips.filter((slip) => isOneEdge(slip) || slip.code !== 'misses-edge')
    : slips;
  const other = search === 'dfs' ? 'bfs' : search === 'bfs' ? 'dfs' : undefined;
  if (
    search &&
    other &&
    (!kind || kind === 'longer') &&
    !fitsSearch(run, search) &&
    searchesToTheEnd(run, other)
  )
    causes.unshift(cause(search === 'bfs' ? 'stack-for-queue' : 'queue-for-stack', {}));
  return causes.length <= MOST_SUSPECTS && (printed.visits ?? causes.length > 1) ? causes : [];
}

/** Under a named cause, the nearest variant is beside the point. */
export function asEvidence(maze: Maze, check: VisitCheck): VisitCheck {
  const { verdict, coordinates, notes } = check;
  const due = verdict.code === 'visit-unexpected' ? verdict.cells?.at(1) : undefined;
  return {
    ...check,
    verdict:
      due === undefined
        ? verdict
        : remark(
            'visit-due',
            { step: Number(verdict.params.step), due: spell(maze, due, coordinates ?? 'row-col-0') },
            verdict.cells,
          ),
    notes: check.valid ? notes : coordinateNotes(coordinates),
  };
}
