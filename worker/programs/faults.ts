/** What is wrong with one run: with how it ended, with its path, with its visits, and with the numbers that it states. */
import { wrongCountIn } from '../answers/explored-count.js';
import { withStatedNumbers } from '../answers/stated-numbers.js';
import { spell, type Coordinates } from '../maze/coordinates.js';
import { costOf } from '../maze/costs.js';
import type { Note } from '../maze/errors.js';
import { NO_CELL } from '../maze/grid.js';
import { bestIn, hasPath, pathMistake, walkOf, type Route } from '../referee/paths.js';
import { referee, refereeExactly, type Ruling } from '../referee/referee.js';
import { firstRepeat } from '../referee/repeats.js';
import { graphOf, type SearchSpace } from '../referee/space.js';
import type { Expected, SearchId } from '../referee/variants.js';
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

const UNCAUGHT = /error|exception|traceback|\bSIG[A-Z]|fault|panic|abort/i;
const LONGEST_ERROR = 200;

export const firstOf = ({ ending, path, visits, number }: Faults): Note | undefined =>
  ending ?? path ?? visits ?? number;
export const isFaulty = (faults: Faults): boolean => firstOf(faults) !== undefined;

/** @param maze As the program may see it, which need not be as it is. */
export function faultsOf(maze: SearchSpace, run: ProgramRun & Printed, criteria: Criteria): Faults {
  const path = pathFault(maze, run.route, { algorithm: criteria.search }, criteria.format.spelling.path);
  const ending = endingFault(run.execution, path === undefined);
  const visits = visitsFault(maze, run, criteria, !path && !ending);
  return {
    ending,
    path,
    visits,
    number: path || visits || maze !== run.maze ? undefined : numberFault(run, criteria),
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
        fewest: bestIn(maze).path.length - 1,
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
  if (!path?.check.legal) return undefined;
  const { notes } = withStatedNumbers(maze, execution.output, parts, path);
  const isPlain = format.statesLength === true || notes.every(({ params }) => params.why !== 'lone-number');
  const wrong =
    (isPlain ? notes.find(({ code }) => code === 'wrong-number') : undefined) ??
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
