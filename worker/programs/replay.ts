/** A student's run as a recording, beside the correct run that is nearest to it. */
import type { Ground } from '../analysis/answer.js';
import { ordersFrom } from '../analysis/variants.js';
import { settled, type Rules } from '../solvers/rules.js';
import { solve } from '../solvers/solve.js';
import { TEXTBOOKS } from '../solvers/textbooks.js';
import { firstRepeat, floorVisits, pathFault } from './faults.js';
import { closestOf, follow, LOOKAHEAD } from './follower.js';
import { FORMS, printsEntries, type Form } from './forms.js';
import { nearestPath } from './nearest-path.js';
import { isFloor, walkOf, type Printed, type Route } from './printed.js';
import { PROGRAM_SEARCHES, weighsCosts, type ProgramSearch } from './protocol.js';
import { Recorder, type Lane, type Way } from './recorder.js';

export interface Replay {
  /** The student's, and the correct one. */
  lanes: [Lane, Lane];
  /** Whether a search was asked for, or is only the nearest. */
  isDemanded: boolean;
  /** How many visits they share, or else how many cells of the path. */
  parting?: { in: 'visits' | 'path'; after: number };
}

export interface Demands extends Pick<Rules, 'textbook' | 'order' | 'pushes' | 'marking'> {
  search?: ProgramSearch;
  /** A cell that is printed again is a step of its own, and a wrong one. */
  countsRepeats?: boolean;
}

/** Of a run that goes round and round, this many visits a cell are shown. */
const MOST_VISITS_A_CELL = 4;
/** The first visits are enough to show a neighbour order. */
const VISITS_FOR_ORDER = 200;
const ORDERS = ordersFrom('DRLU');

/** The form and the neighbour order that explain the most visits. */
function nearestWay(maze: Ground, forms: Form[], visits: number[], fixedOrder?: string): Way {
  const first = visits.slice(0, VISITS_FOR_ORDER);
  const strict = fixedOrder !== undefined;
  const tried = (strict ? forms : [closestOf(maze, forms, visits).form]).flatMap((form) =>
    (strict ? [fixedOrder] : ORDERS).map((order) => ({
      form,
      order,
      strict,
      score: follow(maze, form, first, { order, strict }).plainSteps,
    })),
  );
  return tried.sort((a, b) => b.score - a.score)[0];
}

function formsWithin({ search, textbook, ...fixed }: Demands): Form[] {
  return (search ? [search] : PROGRAM_SEARCHES).flatMap((algorithm) => {
    if (algorithm !== 'dfs' || !(textbook ?? fixed.pushes ?? fixed.marking)) return FORMS[algorithm];
    const { pushes, marking } = settled({
      algorithm,
      textbook,
      pushes: fixed.pushes ?? (textbook || fixed.marking !== 'pop' ? undefined : 'all'),
      marking: fixed.marking,
    });
    return FORMS.dfs.filter(
      (form) =>
        form.pushes === pushes && (pushes === 'one' || (form.renews ?? false) === (marking === 'pop')),
    );
  });
}

function ownPath(maze: Ground, route: Route): number[] {
  if (route.cells.length === 0) return [];
  const { fault, cells } = walkOf(maze, route);
  return fault && route.form === 'list' ? [...route.cells] : [...cells];
}

const sharedLength = (a: number[], b: number[]) => {
  const at = a.findIndex((cell, index) => cell !== b[index]);
  return at >= 0 ? at : a.length < b.length ? a.length : undefined;
};

/** The student's own run, under whichever search explains it best. */
function ownRun(
  maze: Ground,
  visits: number[],
  rightWay: Way,
  { isSound, hasParted }: { isSound: boolean; hasParted: boolean },
): Recorder {
  const floor = visits.filter((cell) => isFloor(maze, cell));
  // A queue that was made a stack still gets all the neighbours at once.
  const way = isSound
    ? rightWay
    : nearestWay(maze, [rightWay.form, FORMS.dfs[1], ...Object.values(FORMS).flat()], floor);
  const isOtherSearch = way.form.search !== rightWay.form.search && follow(maze, way.form, floor).fits;
  // What a run that went wrong had waiting is otherwise known only from what it visited later.
  const visited = new Set(visits);
  const own = new Recorder(maze, way, hasParted && !isOtherSearch ? (cell) => visited.has(cell) : undefined);
  for (const [at, cell] of visits.entries()) own.print(cell, visits.slice(at + 1, at + LOOKAHEAD));
  return own;
}

export function replayOf(maze: Ground, printed: Printed, demands: Demands): Replay {
  const { route } = printed;
  const { search, textbook, countsRepeats } = demands;
  const floor = floorVisits(maze, printed);
  const book = textbook && (!weighsCosts(search) || TEXTBOOKS[textbook].ties) ? textbook : undefined;
  const way = nearestWay(maze, formsWithin(demands), floor, demands.order ?? (book && TEXTBOOKS[book].order));
  const { fits, isOver } = follow(maze, way.form, floor, way);
  const fault = pathFault(maze, route, search, 'row-col-0');
  const isSound = fits && !(countsRepeats && firstRepeat(floor) >= 0);
  // A wall that a sound search printed was only looked at.
  const shown = isSound && !fault ? floor : (printed.visits?.cells ?? []);
  const visits = (countsRepeats || printsEntries(way.form) ? shown : [...new Set(shown)]).slice(
    0,
    MOST_VISITS_A_CELL * maze.walls.length,
  );

  const right = new Recorder(maze, way);
  const agrees = isSound && visits.every((cell) => isFloor(maze, cell));
  for (const [at, cell] of visits.entries()) {
    if (!agrees && (right.hasArrived || !right.allows(cell))) break;
    right.print(cell, visits.slice(at + 1, at + LOOKAHEAD));
  }
  if (visits.length > 0 && (!agrees || !isOver || fault?.code === 'finds-no-path')) right.finish();
  const sharedVisits = sharedLength(visits, right.visits);
  const hasParted = sharedVisits !== undefined;

  const path = ownPath(maze, route);
  const rightPath =
    book && search && visits.length === 0
      ? [...solve(maze, { algorithm: search, textbook, diagonals: maze.diagonals }).path]
      : ((hasParted ? right.tracedPath() : undefined) ?? nearestPath(maze, route, search));
  const after =
    sharedVisits ?? (route.form === 'none' && visits.length > 0 ? undefined : sharedLength(path, rightPath));
  return {
    isDemanded: search !== undefined,
    lanes: [ownRun(maze, visits, way, { isSound, hasParted }).lane(path), right.lane(rightPath)],
    parting: after === undefined ? undefined : { in: hasParted ? 'visits' : 'path', after },
  };
}
