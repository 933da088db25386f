/** The causes that Clew can name, each with the evidence that it needs. They are tried in order. */
import type { Note } from '../maze/errors.js';
import { COL_STEP, ROW_STEP, WAYS } from '../maze/square.js';
import { bestIn, hasPath, walkOf } from '../referee/paths.js';
import { touches, type SearchSpace } from '../referee/space.js';
import { weighsCosts } from '../referee/variants.js';
import { faultsOf, isFaulty, type Criteria } from './faults.js';
import { PROGRAM_SEARCHES } from './protocol.js';
import * as Sign from './signs.js';
import { commonSearch, variantsByPaths } from './styles.js';
import { liesOnEdge, mixedUp, MIXUPS, sidesOf, withoutWays } from './suspects.js';
import { framed, squared, type Tiles } from './tiles.js';
import type { Trial } from './trials.js';
import { cause } from './wording.js';

export interface Inquiry {
  criteria: Criteria;
  /** Every test but the long corridor. */
  trials: Trial[];
  /** Those that fail, and that no cause has explained yet. */
  failed: Trial[];
  /** Runs the program on one more maze, if that can be done. */
  probe: (tiles: Tiles) => Promise<Trial | undefined>;
}

export interface Explanation {
  cause: Note;
  /** Whether a failed run shows this very fault. */
  shows: (trial: Trial) => boolean;
  /** Further failures that it accounts for. */
  covers?: (trial: Trial) => boolean;
  /** The fault lies in the visits, so they are the evidence. */
  inVisits?: true;
  /** What to hold the program to from here on, so that its other faults can be seen. */
  allowing?: Criteria;
}

type Suspicion = (inquiry: Inquiry) => Promise<Explanation | undefined> | Explanation | undefined;

const ILLEGAL = [
  'path-leaves',
  'path-hits-wall',
  'path-jumps',
  'path-starts-elsewhere',
  'path-ends-short',
  'path-strays',
  'path-returns',
];
const hasIllegalPath = ({ faults }: Trial) => ILLEGAL.includes(faults.path?.code ?? '');
const paysTooMuch = ({ faults }: Trial) =>
  faults.path?.code === 'path-too-long' || faults.path?.code === 'path-costs-more';
const isSquare = ({ maze }: Trial) => maze.rows === maze.cols;
const isRightIn = (world: SearchSpace | undefined, trial: Trial, criteria: Criteria) =>
  world === undefined || !isFaulty(faultsOf(world, trial, criteria));

const revisits: Suspicion = ({ criteria, failed }) => {
  const { format } = criteria;
  if (format.visits !== 'judged' || (format.repeats !== 'expanded' && format.repeats !== 'start'))
    return undefined;
  const repeats = ({ maze, visits }: Trial) =>
    new Set(visits?.cells).size < (visits?.cells.filter((cell) => cell in maze.walls).length ?? 0);
  const isProven = ({ faults }: Trial) => faults.visits?.code === 'visits-again';
  // Where any search passes, only the runs that it ruins count.
  const shows = criteria.search
    ? isProven
    : (trial: Trial) => Sign.isEndless(trial.execution) && repeats(trial);
  if (!failed.some(shows)) return undefined;
  return {
    cause: cause(format.repeats === 'start' ? 'expands-start-again' : 'expands-again', {}),
    shows,
    covers: (trial) => Sign.isEndless(trial.execution) || repeats(trial),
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

/** A square maze forgives mixed-up sizes, and shows what else was mixed up. */
const swappedAxes: Suspicion = async ({ criteria, trials, failed, probe }) => {
  const oblong = failed.filter((trial) => !isSquare(trial) && Math.min(trial.maze.rows, trial.maze.cols) > 1);
  let mixups = MIXUPS.filter((mixup) =>
    trials.filter(isSquare).every((trial) => isRightIn(mixedUp(trial.tiles, mixup), trial, criteria)),
  );
  if (oblong.length < 2 || trials.filter((trial) => isSquare(trial) && hasPath(trial.maze)).length < 4)
    mixups = [];
  for (const { tiles } of mixups.length > 0 ? oblong.slice(-3) : []) {
    const trial = await probe(squared(tiles));
    mixups = mixups.filter((mixup) => !trial || isRightIn(mixedUp(trial.tiles, mixup), trial, criteria));
  }
  if (mixups.length > 0)
    return { cause: cause(mixups[0] === MIXUPS[0] ? 'swaps-sizes' : 'swaps-cells', {}), shows: () => true };

  const leaps = trials.filter(isSquare).map(Sign.mirroredLeaps);
  const [all, mirrored] = [0, 1].map((at) => leaps.reduce((sum, counts) => sum + counts[at], 0));
  return all >= 5 && mirrored === all ? { cause: cause('swaps-cells', {}), shows: () => true } : undefined;
};

const missingDirection: Suspicion = ({ criteria, trials, failed }) => {
  const strides = new Set(trials.flatMap(Sign.stridesOf).map(String));
  const unseen = WAYS.filter((way) => !strides.has([ROW_STEP[way], COL_STEP[way]].join()));
  // A slip in the table of directions may have put a diagonal in its place.
  if (unseen.length === 1 && trials.some(Sign.movesDiagonally) && trials.every(Sign.movesLikeAKing))
    return { cause: cause('never-moves', { ways: sidesOf(unseen) }), shows: () => true };
  const pairs = unseen.flatMap((way, at) => unseen.slice(at + 1).map((other) => [way, other]));
  const explanations = [...unseen.map((way) => [way]), ...pairs].map((ways) => {
    const shows = (trial: Trial) => isRightIn(withoutWays(trial.maze, ways), trial, criteria);
    return {
      cause: cause('never-moves', { ways: sidesOf(ways) }),
      shows,
      count: failed.filter(shows).length,
    };
  });
  const best = explanations.sort((a, b) => b.count - a.count).at(0);
  const findsPaths = trials.some(({ route, faults }) => route.cells.length > 2 && !faults.path);
  return best && best.count * 2 > failed.length && (findsPaths || best.count === failed.length)
    ? best
    : undefined;
};

/** A wall round the maze keeps a search from its edges, and so cures this kind of fault and no other. */
const bounds: Suspicion = async ({ trials, failed, probe }) => {
  const isPast = (trial: Trial) =>
    Sign.goesOutside(trial) || Sign.wraps(trial) || trial.faults.ending !== undefined;
  const cured = new Set<Trial>();
  for (const [at, trial] of failed.entries()) {
    if (at >= 4 && cured.size === 0) break;
    const walled = await probe(framed(trial.tiles));
    if (
      walled
        ? !isFaulty(walled.faults)
        : Sign.goesOutside(trial) || Sign.wraps(trial) || /index/i.test(trial.execution.errors)
    )
      cured.add(trial);
  }
  const unseen = WAYS.filter((side) =>
    trials.every(
      (trial) =>
        liesOnEdge(trial.maze, trial.maze.start, side) ||
        !Sign.cellsSeen(trial).some((cell) => liesOnEdge(trial.maze, cell, side)),
    ),
  );
  const covers = (trial: Trial) => [...cured].some(({ input }) => input === trial.input);
  const stopsShort = (trial: Trial) => !isPast(trial) && !hasIllegalPath(trial);
  if (unseen.length > 0 && [...cured].filter(stopsShort).length * 2 > cured.size)
    return {
      cause: cause('misses-edge', { edges: sidesOf(unseen) }),
      shows: (trial) => stopsShort(trial) && hasPath(trial.maze) && trial.faults.path !== undefined,
      covers,
    };
  if (cured.size * 2 > failed.length && [...cured].some(isPast))
    return { cause: cause('passes-edge', {}), shows: isPast, covers };
  return cured.size > 2 && cured.size === failed.length
    ? { cause: cause('fails-at-edge', {}), shows: () => true }
    : undefined;
};

const throughWalls: Suspicion = ({ criteria, failed }) => {
  const searchesWalls = (trial: Trial) => Sign.hasWalls(trial.maze, trial.visits?.cells);
  const shows = (trial: Trial) => trial.faults.path?.code === 'path-hits-wall';
  // If the search itself keeps off walls, it is the path that is wrong.
  if (criteria.format.visits === 'judged' && !failed.some(searchesWalls)) return undefined;
  return {
    cause: cause('enters-walls', {}),
    shows,
    covers: (trial) => searchesWalls(trial) || Sign.hasWalls(trial.maze, trial.route.cells),
  };
};

const diagonals: Suspicion = ({ trials }) =>
  trials.every(Sign.movesLikeAKing) &&
  trials.some((trial) => !hasPath(trial.maze) && Sign.movesDiagonally(trial))
    ? { cause: cause('moves-diagonally', {}), shows: Sign.movesDiagonally, covers: () => true }
    : undefined;

const deadEnds: Suspicion = ({ failed }) => {
  const shows = (trial: Trial) => hasIllegalPath(trial) && Sign.keepsBranches(trial);
  return failed.filter(hasIllegalPath).every(shows)
    ? { cause: cause('keeps-dead-ends', {}), shows, covers: paysTooMuch }
    : undefined;
};

const wrongParents: Suspicion = ({ criteria: { search, format }, trials, failed }) => {
  const answered = trials.filter(({ route }) => route.form !== 'none');
  if (answered.some(({ faults }) => faults.path?.code === 'finds-no-path')) return undefined;
  if (format.visits !== 'judged')
    return { cause: cause('traces-wrongly', {}), shows: hasIllegalPath, covers: paysTooMuch };
  const common = commonSearch(trials, search ? [search] : PROGRAM_SEARCHES);
  if (!common)
    return search === 'astar'
      ? { cause: cause('traces-wrongly', {}), shows: hasIllegalPath, covers: paysTooMuch }
      : undefined;
  const isWrong = (trial: Trial) => hasIllegalPath(trial) || paysTooMuch(trial);
  // Output that is kept for the end is lost when a program is stopped.
  const neverEnds = (trial: Trial) =>
    Sign.isEndless(trial.execution) &&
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

const notCheapest: Suspicion = ({ criteria: { search }, trials }) => {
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
  if (trials.every(({ route, faults }) => route.form === 'no-path' && !faults.ending))
    return { cause: cause('never-finds', {}), shows };
  const covers = ({ faults }: Trial) => faults.visits?.code === 'visits-stop';
  const isOneWalk = ({ maze, visits }: Trial) =>
    visits?.cells.every((cell, at, all) => at === 0 || touches(maze, all[at - 1], cell));
  const neverTurnsBack =
    criteria.format.visits === 'judged' &&
    failed.every((trial) => shows(trial) || covers(trial)) &&
    trials.every(isOneWalk);
  return neverTurnsBack ? { cause: cause('never-turns-back', {}), shows, covers } : undefined;
};

const hasWrongNumber = ({ faults }: Trial) => !faults.ending && faults.number !== undefined;

/** Beside any other fault, a wrong number is likelier to follow from that. */
const wrongNumber: Suspicion = ({ failed }) =>
  failed.every(hasWrongNumber)
    ? { cause: cause('states-wrong-number', {}), shows: hasWrongNumber }
    : undefined;

const crashesAtOnce: Suspicion = ({ trials }) =>
  trials.every(({ execution }) => execution.ending === 'crashed' && execution.output === '')
    ? { cause: cause('crashes-at-once', {}), shows: () => true }
    : undefined;

/** What is left is called by what was seen. */
const unexplained =
  (id: Parameters<typeof cause>[0], shows: (trial: Trial) => boolean): Suspicion =>
  () => ({ cause: cause(id, {}), shows });

export const SUSPICIONS: Suspicion[] = [
  crashesAtOnce,
  wrongNumber,
  revisits,
  wrongStructure,
  swappedAxes,
  bounds,
  missingDirection,
  throughWalls,
  diagonals,
  deadEnds,
  wrongParents,
  greedy,
  notCheapest,
  noPathCase,
  givesUp,
];

export const LAST_RESORTS: Suspicion[] = [
  unexplained('states-wrong-number', hasWrongNumber),
  unexplained('crash', ({ faults }) => faults.ending?.code === 'crashes' || faults.ending?.code === 'exits'),
  unexplained('timeout', ({ execution }) => execution.ending === 'timeout'),
  unexplained('flood', ({ execution }) => execution.ending === 'flooded'),
  unexplained('unreadable', ({ route, faults }) => !faults.ending && route.form === 'none'),
  unexplained('differs', ({ route, faults }) => !faults.ending && route.form !== 'none'),
];
