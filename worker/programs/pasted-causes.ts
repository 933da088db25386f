/** What one maze alone can show of a cause. */
import { type Ground } from '../analysis/answer.js';
import { coordinateNotes } from '../analysis/answers/sequences.js';
import type { VisitCheck } from '../analysis/check-visit-order.js';
import { spell } from '../maze/coordinates.js';
import type { Note } from '../maze/errors.js';
import { isSquare } from '../maze/grid.js';
import type { Maze } from '../maze/maze.js';
import { bestIn, floorVisits, pathFault, visitsFault, type Standard } from './faults.js';
import { type Printed } from './printed.js';
import { fitsSearch, hasWalls, keepsBranches, searchesToTheEnd } from './signs.js';
import { suspectsIn } from './suspects.js';
import { cause, remark } from './wording.js';

/** More than these say nothing. */
const MOST_SUSPECTS = 3;

export function causesOf(maze: Ground, printed: Printed, standard: Standard): Note[] {
  const { search, habits } = standard;
  const run = { ...printed, maze };
  if (habits.repeats === 'expanded') return [cause('expands-again', {})];
  if (habits.repeats === 'start') return [cause('expands-start-again', {})];

  const faultIn = (world: Ground) =>
    printed.route.form === 'none' ? undefined : pathFault(world, printed.route, search, habits.spelling.path);
  const searches = search ? [search] : (['bfs', 'dfs'] as const);
  const searchesRightly = (world: Ground) =>
    searches.some(
      (id) =>
        !visitsFault(world, printed, { ...standard, search: id }) &&
        searchesToTheEnd({ ...printed, maze: world }, id),
    );
  const fault = faultIn(maze);
  if (fault && keepsBranches(run) && fault.code !== 'path-from-nothing')
    return [cause('keeps-dead-ends', {})];
  if (
    printed.visits &&
    printed.route.cells.length > 0 &&
    searchesRightly(maze) &&
    !hasWalls(maze, printed.visits.cells)
  )
    return fault ? [cause('traces-wrongly', {})] : [];
  if (fault?.code === 'path-leaves') return [cause('passes-edge', {})];
  if (fault?.code === 'path-hits-wall' && hasWalls(maze, printed.route.cells))
    return [cause('enters-walls', {})];

  // A path that is merely longer may be so for any reason.
  if (!printed.visits && fault?.code !== 'finds-no-path') return [];
  const staysWithin = (world: Ground) => {
    const reached = new Set(bestIn({ ...world, goals: [] }).visited);
    return floorVisits(maze, printed).every((cell) => reached.has(cell));
  };
  const slips = (isSquare(maze) ? suspectsIn(maze) : [])
    .filter(
      ({ world }) => !faultIn(world) && (!printed.visits || (searchesRightly(world) && staysWithin(world))),
    )
    .map((suspect) => suspect.cause);
  // Two edges are named only where one is not enough.
  const isOneEdge = ({ params }: Note) => 'edges' in params && String(params.edges).length === 1;
  const causes = slips.some(isOneEdge)
    ? slips.filter((slip) => isOneEdge(slip) || slip.code !== 'misses-edge')
    : slips;
  const other = search === 'dfs' ? 'bfs' : search === 'bfs' ? 'dfs' : undefined;
  const answersRightly = !fault || fault.code === 'path-too-long';
  if (search && other && answersRightly && !fitsSearch(run, search) && searchesToTheEnd(run, other))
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
