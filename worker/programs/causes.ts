/** The causes that Clew can name, each with the evidence that it needs. They are tried in order. */
import { bestIn, hasPath, walkOf } from '../referee/paths.js';
import { graphOf, hasDiagonals, isFloor, STRAIGHT_ORDERS, touches } from '../referee/space.js';
import { weighsCosts } from '../referee/variants.js';
import { errorOf, isEndless } from './accidents.js';
import { isFaulty } from './faults.js';
import { hasIllegalPath, paysTooMuch, type Suspicion } from './inquiry.js';
import {
  bounds,
  diagonals,
  missingDirection,
  missingEdge,
  swappedAxes,
  throughWalls,
} from './move-causes.js';
import { PROGRAM_SEARCHES } from './protocol.js';
import * as Sign from './signs.js';
import { commonSearch, variantsByPaths } from './styles.js';
import type { Trial } from './trials.js';
import { cause } from './wording.js';

const MOST = 0.8;
const LEAST_EVIDENCE = 5;

const revisits: Suspicion = ({ criteria, failed }) => {
  const { format } = criteria;
  if (format.visits !== 'judged' || (format.repeats !== 'expanded' && format.repeats !== 'start'))
    return undefined;
  const repeats = ({ maze, visits }: Trial) =>
    new Set(visits?.cells).size < (visits?.cells.filter((cell) => cell in maze.walls).length ?? 0);
  const isProven = ({ faults }: Trial) => faults.visits?.code === 'visits-again';
  // Where any search passes, only the runs that it ruins count.
  const shows = criteria.search ? isProven : (trial: Trial) => isEndless(trial.execution) && repeats(trial);
  if (!failed.some(shows)) return undefined;
  return {
    cause: cause(format.repeats === 'start' ? 'expands-start-again' : 'expands-again', {}),
    shows,
    covers: (trial) => isEndless(trial.execution) || repeats(trial),
    inVisits: true,
    allowing: { ...criteria, format: { ...format, repeats: 'harmless' } },
  };
};

const wrongStructure: Suspicion = ({ criteria, trials, failed }) => {
  const { search, format } = criteria;
  if (search !== 'dfs' && search !== 'bfs') return undefined;
  const other = search === 'dfs' ? 'bfs' : 'dfs';
  const named = {
    cause: cause(search === 'bfs' ? 'stack-for-queue' : 'queue-for-stack', {}),
    allowing: { ...criteria, search: other },
  } as const;
  const sound = trials.filter((trial) => !trial.faults.ending && (!trial.faults.path || paysTooMuch(trial)));
  if (format.visits !== 'judged')
    return failed.some(paysTooMuch) && variantsByPaths(sound, other).length > 0
      ? { ...named, shows: paysTooMuch }
      : undefined;
  const shows = (trial: Trial) => trial.faults.visits !== undefined && Sign.fitsSearch(trial, other);
  const isOther = failed.filter(shows).length > 1 && sound.every((trial) => Sign.fitsSearch(trial, other));
  return isOther ? { ...named, shows, inVisits: true } : undefined;
};

/** A start that is never marked is entered once more, and the path then shows it twice. */
const returnsToStart: Suspicion = ({ failed }) => {
  const shows = ({ maze, route: { cells }, faults }: Trial) =>
    faults.path?.code === 'path-returns' &&
    cells.filter((cell) => cell === maze.start).length === 2 &&
    new Set(cells).size === cells.length - 1 &&
    cells.every((cell, at) => at === 0 || touches(maze, cells[at - 1], cell));
  return failed.filter(hasIllegalPath).every(shows)
    ? { cause: cause('expands-start-again', {}), shows }
    : undefined;
};

/** A path that is right as far as the goal, and goes on, ends with moves that the search gave up. */
const leftovers: Suspicion = ({ failed }) => {
  const shows = (trial: Trial) => {
    const { maze, route } = trial;
    const cells = route.cells.slice(0, route.cells.indexOf(maze.goals[0]) + 1);
    return (
      route.form === 'list' &&
      hasIllegalPath(trial) &&
      cells.length > 0 &&
      cells.length < route.cells.length &&
      !walkOf(maze, { ...route, cells }).mistake
    );
  };
  return failed.filter(hasIllegalPath).every(shows)
    ? { cause: cause('keeps-dead-ends', {}), shows }
    : undefined;
};

const deadEnds: Suspicion = ({ failed }) => {
  const shows = (trial: Trial) => hasIllegalPath(trial) && Sign.keepsBranches(trial);
  // A wrong parent may leave a path that looks like branches on one maze, but not on nearly all.
  return failed.filter(shows).length >= MOST * failed.filter(hasIllegalPath).length
    ? {
        cause: cause('keeps-dead-ends', {}),
        shows,
        covers: (trial) => hasIllegalPath(trial) || paysTooMuch(trial),
      }
    : undefined;
};

const wrongParents: Suspicion = ({ criteria: { search, format }, trials, failed }) => {
  const answered = trials.filter(({ route }) => route.form !== 'none');
  if (answered.some(({ faults }) => faults.path?.code === 'finds-no-path')) return undefined;
  // With no visits to go by, a way back is at least on the floor, and begins at the goal. A DFS may have none.
  const isWayBack = ({ maze, route: { cells } }: Trial) =>
    cells.includes(maze.goals[0]) && cells.every((cell) => isFloor(maze, cell));
  if (format.visits !== 'judged')
    return !format.isForeign ||
      (search &&
        search !== 'dfs' &&
        failed.every(
          (trial) =>
            !hasPath(trial.maze) || paysTooMuch(trial) || (hasIllegalPath(trial) && isWayBack(trial)),
        ))
      ? { cause: cause('traces-wrongly', {}), shows: hasIllegalPath, covers: paysTooMuch }
      : undefined;
  const common = commonSearch(trials, search ? [search] : PROGRAM_SEARCHES);
  if (!common)
    return search === 'astar'
      ? { cause: cause('traces-wrongly', {}), shows: hasIllegalPath, covers: paysTooMuch }
      : undefined;
  // A drawing that is too long may be all the cells that were searched.
  const isWrong = (trial: Trial) =>
    hasIllegalPath(trial) || (paysTooMuch(trial) && trial.route.form !== 'drawing');
  // Output that is kept for the end is lost when a program is stopped.
  const neverEnds = (trial: Trial) =>
    isEndless(trial.execution) &&
    hasPath(trial.maze) &&
    trial.route.form === 'none' &&
    (!trial.visits || Sign.searchesToTheEnd(trial, common));
  if (failed.some(isWrong)) return { cause: cause('traces-wrongly', {}), shows: isWrong, covers: neverEnds };
  const endsWithoutPath = trials.every((trial) => hasPath(trial.maze) || !trial.faults.ending);
  return endsWithoutPath ? { cause: cause('traces-for-ever', {}), shows: neverEnds } : undefined;
};

const greedy: Suspicion = ({ criteria: { search, format }, trials }) =>
  weighsCosts(search) && format.visits === 'judged' && commonSearch(trials, ['greedy'])
    ? {
        cause: cause('orders-by-estimate', {}),
        shows: paysTooMuch,
        covers: ({ faults }) => !faults.ending && !faults.path,
      }
    : undefined;

const notCheapest: Suspicion = ({ criteria: { search, format }, trials }) => {
  if (format.speech?.gives === 'length') return { cause: cause('length-not-least', {}), shows: paysTooMuch };
  const isShortest = ({ maze, route }: Trial) =>
    route.cells.length === 0 || walkOf(maze, route).cells.length === bestIn(maze).path.length;
  const id = !weighsCosts(search)
    ? 'not-shortest'
    : trials.every(isShortest)
      ? 'ignores-costs'
      : search === 'astar'
        ? 'astar-pays-more'
        : 'pays-more';
  return { cause: cause(id, {}), shows: paysTooMuch, covers: ({ faults }) => !faults.ending && !faults.path };
};

const noPathCase: Suspicion = ({ failed }) =>
  failed.some(({ maze }) => hasPath(maze))
    ? undefined
    : { cause: cause('fails-without-path', {}), shows: ({ maze }) => !hasPath(maze) };

const givesUp: Suspicion = ({ criteria, trials, failed }) => {
  const shows = ({ faults }: Trial) => faults.path?.code === 'finds-no-path' && !faults.ending;
  const covers = ({ faults }: Trial) => faults.visits?.code === 'visits-stop';
  const isOneWalk = ({ maze, visits }: Trial) =>
    visits?.cells.every((cell, at, all) => at === 0 || touches(maze, all[at - 1], cell));
  const neverTurnsBack =
    criteria.format.visits === 'judged' &&
    failed.every((trial) => shows(trial) || covers(trial)) &&
    trials.every(isOneWalk);
  return neverTurnsBack ? { cause: cause('never-turns-back', {}), shows, covers } : undefined;
};

/** Whether a walk that takes the first open way, and ends where it has been before or can go no further, meets the goal. */
function walksToGoal({ maze }: Trial, order: string, skipsVisited: boolean): boolean {
  const [neighboursOf, visited] = [graphOf(maze).neighboursIn(order), new Set<number>()];
  let cell: number | undefined = maze.start;
  while (cell !== undefined && cell !== maze.goals[0] && !visited.has(cell)) {
    visited.add(cell);
    cell = neighboursOf(cell).find((next) => !skipsVisited || !visited.has(next));
  }
  return cell === maze.goals[0];
}

/** With no visits to go by: it fails on just those mazes where such a walk does. */
const onlyWalks: Suspicion = ({ trials }) => {
  const solvable = trials.filter(({ maze }) => hasPath(maze));
  const shows = (trial: Trial) => hasPath(trial.maze) && isFaulty(trial.faults) && !paysTooMuch(trial);
  const failing = solvable.filter(shows);
  const stopsShort = ({ maze, route, claim }: Trial) =>
    !claim && (route.form !== 'list' || !route.cells.includes(maze.goals[0]));
  const isWalk =
    Math.min(failing.length, solvable.length - failing.length) >= LEAST_EVIDENCE &&
    failing.every(stopsShort) &&
    [true, false].some((skipsVisited) =>
      STRAIGHT_ORDERS.dfs.some((order) =>
        solvable.every((trial) => walksToGoal(trial, order, skipsVisited) !== shows(trial)),
      ),
    );
  return isWalk
    ? {
        // A walk that marks nothing goes to and fro for ever.
        cause: cause(
          failing.some(({ execution }) => isEndless(execution)) ? 'expands-again' : 'never-turns-back',
          {},
        ),
        shows,
        covers: () => true,
        isProven: true,
      }
    : undefined;
};

const hasWrongNumber = ({ faults }: Trial) =>
  !faults.ending && (faults.number !== undefined || faults.path?.code === 'length-impossible');

/** Beside any other fault, a wrong number is likelier to follow from that. */
const wrongNumber: Suspicion = ({ failed }) =>
  failed.every((trial) => hasWrongNumber(trial) || trial.faults.path?.code === 'length-too-great')
    ? { cause: cause('states-wrong-number', {}), shows: hasWrongNumber, covers: paysTooMuch }
    : undefined;

/** A name that does not exist is a fault whatever the input, unless the input itself was evaluated. */
export const isTypo = ({ execution }: Pick<Trial, 'execution'>): boolean =>
  /^(?:Name|Reference|Syntax|Indentation|Tab)Error\b/.test(errorOf(execution) ?? '') &&
  !/<string>|<unknown>|JSON/.test(execution.errors);

const crashesAtOnce: Suspicion = ({ trials }) =>
  trials.every((trial) => isTypo(trial) && trial.execution.output === '')
    ? { cause: cause('crashes-at-once', {}), shows: () => true }
    : undefined;

export const isUnread = ({ route, claim, faults }: Trial): boolean =>
  !faults.ending && !claim && route.form === 'none';

/** What is left is called by what was seen. */
const unexplained =
  (id: Parameters<typeof cause>[0], shows: (trial: Trial) => boolean): Suspicion =>
  () => ({ cause: cause(id, {}), shows });

const amongFourWays =
  (suspicion: Suspicion): Suspicion =>
  (inquiry) =>
    inquiry.trials.some(({ maze }) => hasDiagonals(maze)) ? undefined : suspicion(inquiry);

export const SUSPICIONS: Suspicion[] = [
  crashesAtOnce,
  wrongNumber,
  revisits,
  wrongStructure,
  leftovers,
  ...[swappedAxes, bounds, missingEdge, missingDirection].map(amongFourWays),
  throughWalls,
  amongFourWays(diagonals),
  returnsToStart,
  deadEnds,
  onlyWalks,
  wrongParents,
  greedy,
  notCheapest,
  noPathCase,
  givesUp,
];

export const LAST_RESORTS: Suspicion[] = [
  unexplained('states-wrong-number', hasWrongNumber),
  unexplained('misses-paths', ({ faults }) => !faults.ending && faults.path?.code === 'lists-too-few'),
  unexplained('crash', ({ faults }) => faults.ending?.code === 'crashes'),
  unexplained('timeout', ({ execution }) => execution.ending === 'timeout'),
  unexplained('flood', ({ execution }) => execution.ending === 'flooded'),
  unexplained(
    'breaks-path',
    (trial) =>
      hasIllegalPath(trial) &&
      trial.faults.ending === undefined &&
      trial.route.cells.includes(trial.maze.goals[0]),
  ),
  unexplained('unreadable', isUnread),
  unexplained('differs', ({ faults }) => !faults.ending),
];
