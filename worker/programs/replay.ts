/** A student's run as a recording, beside the correct run that is nearest to it. */
import type { Ground } from '../analysis/answer.js';
import { ordersFrom } from '../analysis/variants.js';
import { costOf, slackAt } from '../maze/costs.js';
import { NO_CELL, NO_WAY } from '../maze/grid.js';
import { settled, type Rules } from '../solvers/rules.js';
import { solve } from '../solvers/solve.js';
import { TEXTBOOKS } from '../solvers/textbooks.js';
import { ADD, DISCARD, packStep, REMOVE, START, UPDATE, type Batch } from '../steps/step.js';
import { bestIn, firstRepeat, floorVisits, pathFault } from './faults.js';
import { closestOf, follow, Follower, type Entry } from './follower.js';
import { FORMS, printsEntries, type Form } from './forms.js';
import { isFloor, walkOf, type Printed, type Route } from './printed.js';
import { PROGRAM_SEARCHES, weighsCosts, type ProgramSearch } from './protocol.js';

export interface Lane {
  /** They say how its structure is drawn. */
  rules: Rules;
  batch: Batch;
  /** As printed. One outside the maze is NO_CELL. */
  visits: number[];
  /** The number of steps before any visit, and after each. */
  stops: number[];
  path: number[];
}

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

interface Way {
  form: Form;
  order: string;
  strict: boolean;
}

/** Records a follower's events as the steps that Clew's own searches write. */
class Recorder {
  readonly follower: Follower;
  readonly visits: number[] = [];
  private readonly steps: number[] = [];
  private readonly keys: number[] = [];
  private readonly stops: number[];
  private readonly descent: Entry[] = [];
  private readonly added = new Set<number>();

  constructor(
    private readonly maze: Ground,
    private readonly way: Way,
    admits?: (cell: number) => boolean,
  ) {
    const onEvent = (event: 'add' | 'take', entry: Entry) =>
      way.form.pushes === 'one' ? event === 'take' && this.descend(entry) : this.note(event, entry);
    this.follower = new Follower(maze, way.form, { order: way.order, admits, onEvent });
    this.stops = [this.steps.length];
  }

  print(cell: number, ahead?: number[]): void {
    if (isFloor(this.maze, cell)) this.follower.print(cell, ahead);
    this.visits.push(cell);
    this.stops.push(this.steps.length);
  }

  lane(path: number[]): Lane {
    const {
      form: { search, pushes, heuristic },
      order,
    } = this.way;
    const batch = { steps: Int32Array.from(this.steps), values: Float64Array.from(this.keys) };
    const rules = {
      algorithm: search,
      order,
      pushes,
      heuristic,
      diagonals: this.maze.diagonals,
    } as const;
    return { rules, batch, visits: this.visits, stops: this.stops, path };
  }

  private write(op: number, { cell, wayBack, key }: Entry, way = wayBack): void {
    this.steps.push(packStep(op, cell, way));
    this.keys.push(key);
  }

  private note(event: 'add' | 'take', entry: Entry): void {
    if (event === 'take') return this.write(REMOVE, entry, NO_WAY);
    // A cell that is reached again is shown with its new entry alone.
    const isKnown = this.added.has(entry.cell);
    if (isKnown) this.write(DISCARD, entry, NO_WAY);
    this.write(isKnown ? UPDATE : entry.wayBack === NO_WAY ? START : ADD, entry);
    this.added.add(entry.cell);
  }

  /** Recursion's stack is the way from the start. */
  private descend(entry: Entry): void {
    const { descent } = this;
    const kept = descent.findLastIndex(({ cell }) => cell === entry.parent) + 1;
    for (const left of descent.splice(kept || descent.length).reverse()) this.write(REMOVE, left);
    descent.push(entry);
    this.write(entry.wayBack === NO_WAY ? START : ADD, entry);
  }
}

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

function withoutLoops(cells: number[]): number[] {
  const lastAt = new Map(cells.map((cell, at) => [cell, at]));
  const kept: number[] = [];
  for (let at = 0; at < cells.length; at = (lastAt.get(cells[at]) ?? at) + 1) kept.push(cells[at]);
  return kept;
}

/** A right path that keeps to the student's for as long as one can. */
function nearestPath(maze: Ground, route: Route, search?: ProgramSearch): number[] {
  const legal = route.cells.length > 0 ? [...walkOf(maze, route).cells] : [];
  const via = (count: number) => [
    ...legal.slice(0, count),
    ...bestIn({ ...maze, start: legal.at(count) ?? maze.start }, search).path,
  ];
  const priceOf = (cells: number[]) =>
    weighsCosts(search) ? costOf(maze, Uint32Array.from(cells)) : search === 'bfs' ? cells.length : 0;
  const lowest = priceOf(via(0));
  if (via(0).length === 0) return [];
  let [low, high] = [0, Math.max(0, legal.length - 1)];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (priceOf(via(middle)) <= lowest + slackAt(lowest)) low = middle;
    else high = middle - 1;
  }
  return withoutLoops(via(low));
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

export function replayOf(maze: Ground, printed: Printed, demands: Demands): Replay {
  const { route } = printed;
  const { search, textbook, countsRepeats } = demands;
  const floor = floorVisits(maze, printed);
  const hasBookOrder = textbook && (!weighsCosts(search) || TEXTBOOKS[textbook].ties);
  const order = demands.order ?? (hasBookOrder ? TEXTBOOKS[textbook].order : undefined);
  const rightWay = nearestWay(maze, formsWithin(demands), floor, order);
  const following = follow(maze, rightWay.form, floor, rightWay);
  const fault = pathFault(maze, route, search, 'row-col-0');
  const isSound = following.fits && !(countsRepeats && firstRepeat(floor) >= 0);
  // A wall that a sound search printed was only looked at.
  const shown = isSound && !fault ? floor : (printed.visits?.cells ?? []);
  const visits = (countsRepeats || printsEntries(rightWay.form) ? shown : [...new Set(shown)]).slice(
    0,
    MOST_VISITS_A_CELL * maze.walls.length,
  );

  const right = new Recorder(maze, rightWay);
  const { follower } = right;
  const isAllowed = (cell: number) =>
    (maze.goals.includes(cell) && follower.foundGoal) ||
    follower
      .allowed()
      .slice(0, rightWay.strict ? 1 : undefined)
      .includes(cell);
  const isOver = () => right.visits.some((cell) => maze.goals.includes(cell));
  const agrees = isSound && visits.every((cell) => isFloor(maze, cell));
  for (const [at, cell] of visits.entries()) {
    if (!agrees && (isOver() || !isAllowed(cell))) break;
    right.print(cell, visits.slice(at + 1, at + 8));
  }
  const mayStop = agrees && following.isOver && fault?.code !== 'finds-no-path';
  for (
    let next;
    visits.length > 0 && !mayStop && !isOver() && (next = follower.allowed().at(0)) !== undefined;
  )
    right.print(next);

  const afterVisits = sharedLength(visits, right.visits);
  const visited = new Set(visits);
  // A queue that was made a stack still gets all the neighbours at once.
  const ownWay = isSound
    ? rightWay
    : nearestWay(maze, [rightWay.form, FORMS.dfs[1], ...Object.values(FORMS).flat()], floor);
  const isOtherSearch = ownWay.form.search !== rightWay.form.search && follow(maze, ownWay.form, floor).fits;
  // What a run that went wrong had waiting is otherwise known only from what it visited later.
  const own = new Recorder(
    maze,
    ownWay,
    afterVisits === undefined || isOtherSearch ? undefined : (cell) => visited.has(cell),
  );
  for (const [at, cell] of visits.entries()) own.print(cell, visits.slice(at + 1, at + 8));

  const path = ownPath(maze, route);
  const traced = [follower.taken.get(maze.goals[0])];
  while (traced[0] && traced[0].parent !== NO_CELL) traced.unshift(follower.taken.get(traced[0].parent));
  const byBook =
    textbook && search && visits.length === 0 && hasBookOrder
      ? [...solve(maze, { algorithm: search, textbook, diagonals: maze.diagonals }).path]
      : undefined;
  const rightPath =
    byBook ??
    (afterVisits !== undefined && traced[0]
      ? traced.map((entry) => entry?.cell ?? NO_CELL)
      : nearestPath(maze, route, search));
  const afterPath = route.form === 'none' && visits.length > 0 ? undefined : sharedLength(path, rightPath);
  return {
    isDemanded: search !== undefined,
    lanes: [own.lane(path), right.lane(rightPath)],
    parting:
      afterVisits !== undefined
        ? { in: 'visits', after: afterVisits }
        : afterPath === undefined
          ? undefined
          : { in: 'path', after: afterPath },
  };
}
