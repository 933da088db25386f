/** What is wrong with one run: with how it ended, with its path, with its visits, and with the numbers that it states. */
import { wrongCountIn } from '../answers/explored-count.js';
import { withStatedNumbers } from '../answers/stated-numbers.js';
import { spell, type Coordinates } from '../maze/coordinates.js';
import { costOf } from '../maze/costs.js';
import type { Note } from '../maze/errors.js';
import { NO_CELL } from '../maze/grid.js';
import { bestIn, fewestMovesIn, hasPath, pathMistake, walkOf, type Route } from '../referee/paths.js';
import { referee, refereeExactly, type Ruling } from '../referee/referee.js';
import { firstRepeat } from '../referee/repeats.js';
import { graphOf, hasDiagonals, type SearchSpace } from '../referee/space.js';
import { weighsCosts, type Expected, type SearchId } from '../referee/variants.js';
import { pathCountOf } from './calibration/intake.js';
import { FEW_PATHS } from './calibration/rooms.js';
import { pathsListedIn } from './routes.js';
import { errorOf, isAccident } from './accidents.js';
import { numbersIn } from './calibration/speech.js';
import { floorVisits, type Printed, type ProgramRun } from './printed.js';
import type { Execution, OutputFormat } from './protocol.js';
import { symptom } from './wording.js';

export interface Criteria {
  search?: SearchId;
  format: OutputFormat;
}

export interface Faults {
  ending?: Note;
  path?: Note;
  visits?: Note;
  number?: Note;
}

const LONGEST_ERROR = 200;

export const firstOf = ({ ending, path, visits, number }: Faults): Note | undefined =>
  ending ?? path ?? visits ?? number;
export const isFaulty = (faults: Faults): boolean => firstOf(faults) !== undefined;

/** @param maze As the program may see it, which need not be as it is. */
export function faultsOf(maze: SearchSpace, run: ProgramRun & Printed, criteria: Criteria): Faults {
  const { search, format } = criteria;
  const path = run.claim
    ? claimFault(maze, run.claim, search)
    : (pathFault(
        maze,
        run.route,
        { algorithm: searchOwed(maze, run.route, criteria) },
        format.spelling.path,
      ) ?? omissionIn(maze, run, format));
  const ending = endingFault(run.execution);
  const visits = visitsFault(maze, run, criteria, !path && !ending);
  return {
    ending,
    path,
    visits,
    number: path || visits || maze !== run.maze ? undefined : numberFault(run, criteria),
  };
}

/** A cost of 14 for a diagonal move, against 10, is this far from the square root of 2. */
const ROUNDED_DIAGONAL = 1.011;

/** A program may price a diagonal move as one move, or round its price. Then its path need only be legal. */
function searchOwed(maze: SearchSpace, route: Route, { search }: Criteria): SearchId | undefined {
  if (!hasDiagonals(maze) || !weighsCosts(search) || route.cells.length === 0) return search;
  const { moves, cells } = walkOf(maze, route);
  const isLeast =
    moves === fewestMovesIn(maze) || costOf(maze, cells) <= ROUNDED_DIAGONAL * bestIn(maze, search).cost;
  return isLeast ? 'dfs' : search;
}

function endingFault(execution: Execution): Note | undefined {
  if (execution.ending === 'timeout') return symptom('runs-on', {});
  if (execution.ending === 'flooded') return symptom('prints-on', {});
  return isAccident(execution)
    ? symptom('crashes', { error: errorOf(execution)?.slice(0, LONGEST_ERROR) ?? '' })
    : undefined;
}

/** Any path is as long as the shortest, or longer by an even number. A search that finds the shortest has no such room. */
function claimFault(
  maze: SearchSpace,
  { moves }: NonNullable<Printed['claim']>,
  search?: SearchId,
): Note | undefined {
  if (!hasPath(maze)) return symptom('says-reachable', {});
  const fewest = fewestMovesIn(maze);
  if (moves === undefined || moves === fewest) return undefined;
  if (moves < fewest || ((moves - fewest) % 2 === 1 && !hasDiagonals(maze)))
    return symptom('length-impossible', { moves, fewest });
  return search === undefined || search === 'dfs'
    ? undefined
    : symptom('length-too-great', { moves, fewest });
}

function omissionIn(
  maze: SearchSpace,
  run: ProgramRun,
  { speech, spelling }: OutputFormat,
): Note | undefined {
  if (speech?.gives !== 'paths' || maze !== run.maze) return undefined;
  const [listed, all] = [pathsListedIn(run, spelling.path).size, pathCountOf(maze)];
  return listed < all && all <= FEW_PATHS ? symptom('lists-too-few', { listed, all }) : undefined;
}

export function pathFault(
  maze: SearchSpace,
  route: Route,
  expected: Expected,
  spelling: Coordinates,
): Note | undefined {
  const mistake = pathMistake(maze, expected, route);
  if (!mistake) return undefined;
  const { kind, after, from, picked, due } = mistake;
  const named = (cell: number) => spell(maze, cell, spelling);
  if (kind === 'blank') return symptom('no-answer-printed', {});
  if (kind === 'gave-up') return symptom('finds-no-path', {});
  if (kind === 'outside') return symptom('path-leaves', { from: named(from) }, [from]);
  if (kind === 'wall')
    return symptom('path-hits-wall', { from: named(from), to: named(picked) }, [from, picked]);
  if (!hasPath(maze)) return symptom('path-from-nothing', {});
  switch (kind) {
    case 'jump':
      return symptom('path-jumps', { from: named(from), to: named(picked) }, [from, picked]);
    case 'wrong-start':
      return symptom('path-starts-elsewhere', { cell: named(due) }, [due]);
    case 'stray-mark':
      return symptom('path-strays', { cell: named(picked) }, [picked]);
    case 'repeated':
      return symptom('path-returns', { cell: named(picked) }, [picked]);
    case 'order':
      return symptom('book-path', { step: after, cell: named(picked), expected: named(due) }, [picked, due]);
    case 'longer':
      return symptom('path-too-long', {
        moves: walkOf(maze, route).moves,
        fewest: fewestMovesIn(maze),
      });
    case 'dearer': {
      const { cells, cost = costOf(maze, cells) } = walkOf(maze, route);
      return symptom('path-costs-more', { cost, lowest: bestIn(maze, expected.algorithm).cost });
    }
    default:
      return symptom('path-ends-short', { cell: named(from) }, [from]);
  }
}

const countsRepeats = ({ repeats }: OutputFormat) => repeats === 'expanded' || repeats === 'start';

/** The referee's ruling on a run's visits. All the runs together have settled what a repeat means. */
export function rulingOn(
  maze: SearchSpace,
  printed: Printed,
  expected: Expected,
  format: OutputFormat,
): Ruling | undefined {
  if (!printed.visits || format.visits !== 'judged') return undefined;
  const [graph, { cells, claim, ...read }] = [graphOf(maze), printed.visits];
  const isAsRead = claim.space === maze && JSON.stringify(read.expected) === JSON.stringify(expected);
  const ruling = isAsRead ? read.ruling : referee(graph, expected, cells);
  if (ruling.verdict === 'wrong' && read.mayBeSet) return { ...ruling, verdict: 'unsure' };
  if (ruling.verdict === 'right' || firstRepeat(cells) < 0) return ruling;
  if (countsRepeats(format)) return refereeExactly(graph, expected, cells);
  return ruling.verdict === 'wrong'
    ? referee(graph, expected, [...new Set(floorVisits(maze, printed))])
    : ruling;
}

/** @param hasAnswered Visits that end too soon are a fault of their own only in a run that is otherwise right. */
function visitsFault(
  maze: SearchSpace,
  printed: Printed,
  { search, format }: Criteria,
  hasAnswered = false,
): Note | undefined {
  if (!search || format.visits !== 'judged' || !printed.visits) return undefined;
  const named = (cell: number) => spell(maze, cell, format.spelling.visits);
  const visits = floorVisits(maze, printed);
  const again = visits[firstRepeat(visits)] ?? NO_CELL;
  if (again !== NO_CELL && countsRepeats(format))
    return symptom(
      'visits-again',
      { cell: named(again), count: visits.filter((cell) => cell === again).length },
      [again],
    );
  const ruling = rulingOn(maze, printed, { algorithm: search }, format);
  if (ruling?.verdict !== 'wrong' || !ruling.mistake) return undefined;
  const { after, picked, due } = ruling.mistake;
  if (after === ruling.cells.length)
    return hasAnswered && !printed.visits.part.mayBeCut
      ? symptom('visits-stop', { step: after, expected: named(due) }, [due])
      : undefined;
  if (due === NO_CELL || picked === NO_CELL) return symptom('visits-go-on', { step: after });
  return symptom('visits-out-of-turn', { step: after + 1, cell: named(picked), expected: named(due) }, [
    picked,
    due,
  ]);
}

function numberFault(run: ProgramRun & Printed, { search, format }: Criteria): Note | undefined {
  const { maze, execution, parts, path, visits } = run;
  const length = format.speech?.length ?? format.length;
  const stated = length && numbersIn(execution).get(length.key);
  if (length && stated && length.extra !== 0 && length.extra !== 1 && hasPath(maze))
    return symptom('states-wrongly', {
      what: 'length',
      stated: String(stated),
      right: stated - length.extra,
    });
  if (length && format.speech?.length && stated && run.route.cells.length > 0 && !maze.costs) {
    // Beside the path that it found, a program may give the length of the shortest.
    const [own, fewest] = [walkOf(maze, run.route).moves, fewestMovesIn(maze)].map(
      (moves) => moves + length.extra,
    );
    if (stated !== own && stated !== fewest && format.speech.gives === 'path' && pathsListedIn(run).size <= 1)
      return symptom('states-wrongly', { what: 'length', stated: String(stated), right: own });
  }
  if (!path?.check.legal || format.isForeign) return undefined;
  const { notes } = withStatedNumbers(maze, execution.output, parts, path);
  const wrong =
    (notes.some(({ params }) => params.why === 'lone-number')
      ? undefined
      : notes.find(({ code }) => code === 'wrong-number')) ??
    wrongCountIn(
      maze,
      execution.output,
      path.check.moves,
      { algorithm: search },
      format.visits === 'judged' ? visits?.ruling : undefined,
    );
  return (
    wrong &&
    symptom('states-wrongly', {
      what: String(wrong.params.what),
      stated: String(wrong.params.stated),
      right: Number(wrong.params.right),
    })
  );
}
