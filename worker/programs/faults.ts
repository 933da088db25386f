/** What is wrong with one run: with how it ended, with its path, and with its visits. */
import type { Ground } from '../analysis/answer.js';
import { spell, type Coordinates } from '../maze/coordinates.js';
import { costOf, slackAt } from '../maze/costs.js';
import type { Note } from '../maze/errors.js';
import { NO_CELL } from '../maze/grid.js';
import type { Solution } from '../maze/maze.js';
import { settled } from '../solvers/rules.js';
import { SOLVERS, solving } from '../solvers/solve.js';
import { runToEnd } from '../steps/writer.js';
import { closestOf, type Following } from './follower.js';
import { FORMS } from './forms.js';
import { isFloor, walkOf, type Printed, type Route } from './printed.js';
import { weighsCosts, type Execution, type Habits, type ProgramSearch } from './protocol.js';
import { symptom } from './wording.js';

export interface Standard {
  search?: ProgramSearch;
  habits: Habits;
}

export interface Faults {
  ending?: Note;
  path?: Note;
  visits?: Note;
}

const UNCAUGHT = /error|exception|traceback|\bSIG[A-Z]|fault|panic|abort/i;
const LONGEST_ERROR = 200;

/** It takes a maze that `solve` would refuse, such as one whose passages go one way. */
export function bestIn(maze: Ground, search?: string): Solution {
  const rules = settled({ algorithm: weighsCosts(search) ? 'dijkstra' : 'bfs', diagonals: maze.diagonals });
  return runToEnd((steps) => solving(maze, rules, steps, SOLVERS[rules.algorithm]));
}

export const hasPath = (maze: Ground): boolean => bestIn(maze).outcome === 'solved';
export const isFaulty = ({ ending, path, visits }: Faults): boolean =>
  (ending ?? path ?? visits) !== undefined;

export function faultsOf(maze: Ground, printed: Printed, execution: Execution, standard: Standard): Faults {
  const path = pathFault(maze, printed.route, standard.search, standard.habits.spelling.path);
  return {
    ending: endingFault(execution, path === undefined),
    path,
    visits: visitsFault(maze, printed, standard),
  };
}

/** A program may answer rightly and then exit with a status of its own. */
function endingFault({ ending, errors }: Execution, hasAnswered: boolean): Note | undefined {
  if (ending === 'timeout') return symptom('runs-on', {});
  if (ending === 'flooded') return symptom('prints-on', {});
  if (ending === 'finished' || (hasAnswered && !UNCAUGHT.test(errors))) return undefined;
  const lines = errors
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  const error =
    lines.findLast((line) => /^[\w.$ "]*(?:Error|Exception)\b[\w.$ "]*(?::|$)/.test(line)) ?? lines.at(-1);
  return error ? symptom('crashes', { error: error.slice(0, LONGEST_ERROR) }) : symptom('exits', {});
}

export function pathFault(
  maze: Ground,
  route: Route,
  search: string | undefined,
  spelling: Coordinates,
): Note | undefined {
  const best = bestIn(maze, search);
  if (route.form === 'none') return symptom('no-answer-printed', {});
  if (route.form === 'no-path') return best.outcome === 'solved' ? symptom('finds-no-path', {}) : undefined;
  const { fault, cells } = walkOf(maze, route);
  const named = (at: number) => spell(maze, fault?.cells?.at(at) ?? maze.start, spelling);
  switch (fault?.code) {
    case undefined:
      break;
    case 'outside-maze':
      return symptom('path-leaves', { from: named(0) }, fault.cells);
    case 'through-wall':
      return symptom('path-hits-wall', { from: named(0), to: named(-1) }, fault.cells);
    default:
      if (best.outcome !== 'solved') return symptom('path-from-nothing', {}, fault?.cells);
      if (fault?.code === 'not-adjacent')
        return symptom('path-jumps', { from: named(0), to: named(-1) }, fault.cells);
      if (fault?.code === 'wrong-start')
        return symptom('path-starts-elsewhere', { cell: named(0) }, fault.cells);
      return symptom(
        fault?.code === 'stray-mark' ? 'path-strays' : 'path-ends-short',
        { cell: named(0) },
        fault?.cells,
      );
  }
  if (search === undefined) return undefined;
  const again = firstRepeat([...cells]);
  if (again >= 0)
    return symptom('path-returns', { cell: spell(maze, cells[again], spelling) }, [cells[again]]);
  const cost = costOf(maze, cells);
  if (weighsCosts(search))
    return cost > best.cost + slackAt(best.cost)
      ? symptom('path-costs-more', { cost, lowest: best.cost })
      : undefined;
  return search === 'bfs' && cells.length > best.path.length
    ? symptom('path-too-long', { moves: cells.length - 1, fewest: best.path.length - 1 })
    : undefined;
}

export function firstRepeat(cells: readonly number[]): number {
  const seen = new Set<number>();
  return cells.findIndex((cell) => seen.size === seen.add(cell).size);
}

/** A wall or a place outside that is printed may only have been looked at. If the search went on from it, the rest shows that. */
export const floorVisits = (maze: Ground, { visits }: Printed): number[] =>
  visits?.cells.filter((cell) => isFloor(maze, cell)) ?? [];

/** With no estimate, A* is Dijkstra's algorithm. */
export const followingOf = (maze: Ground, printed: Printed, search: ProgramSearch): Following =>
  closestOf(
    maze,
    [...FORMS[search], ...(search === 'astar' ? FORMS.dijkstra : [])],
    floorVisits(maze, printed),
  );

export function visitsFault(maze: Ground, printed: Printed, { search, habits }: Standard): Note | undefined {
  if (!search || habits.visits !== 'judged' || !printed.visits) return undefined;
  const named = (cell: number) => spell(maze, cell, habits.spelling.visits);
  const visits = floorVisits(maze, printed);
  const again = visits[firstRepeat(visits)] ?? NO_CELL;
  if (again !== NO_CELL && (habits.repeats === 'expanded' || habits.repeats === 'start'))
    return symptom(
      'visits-again',
      { cell: named(again), count: visits.filter((cell) => cell === again).length },
      [again],
    );
  // Any estimate that is never too high makes an A*, so its order cannot be wrong where its path is right.
  if (search === 'astar' || printed.visits.mayBeSet) return undefined;
  const { fits, cells, matched, expected } = followingOf(maze, printed, search);
  if (fits) return undefined;
  return symptom(
    'visits-out-of-turn',
    { step: matched + 1, cell: named(cells[matched]), expected: named(expected) },
    [cells[matched], expected],
  );
}
