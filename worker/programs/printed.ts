/** What a program printed on one maze, as cells: its path, and its visits. */
import { partsOf } from '../answers/answer.js';
import { readOutput, type Output } from '../answers/output.js';
import { sequencesOf } from '../answers/sequences.js';
import type { Part } from '../answers/parts.js';
import { movesOn } from '../maze/diagonals.js';
import { NO_CELL } from '../maze/grid.js';
import { MAX_ANSWER_BYTES, MAX_ANSWER_LINES } from '../maze/limits.js';
import { allWays, cellBeyond } from '../maze/topology.js';
import { hasPath, NO_ROUTE, walkOf, type Route } from '../referee/paths.js';
import { isFloor, isPassage, type SearchSpace } from '../referee/space.js';
import type { SearchId } from '../referee/variants.js';
import { solve } from '../solvers/solve.js';
import { isAccident } from './accidents.js';
import { givesPaths, listKeyOf, numbersIn, saysReached } from './calibration/speech.js';
import type { Execution, OutputFormat, Speech } from './protocol.js';
import { drawnRoutesIn, isSearchOrder, listedRoutesIn } from './routes.js';

export interface Printed {
  route: Route;
  /** From a program that gives no path, and says that there is one. Its length, if it gives that. */
  claim?: { moves?: number };
  /** The reading that `route` is from. */
  path?: Output['path'];
  visits?: Output['visits'];
}

export interface ProgramRun {
  maze: SearchSpace;
  execution: Execution;
  parts: Part[];
}

/** The beginning of an endless output shows all that there is to see. */
const READ_OF_ENDLESS = 40_000;

export function partsIn(maze: SearchSpace, { output, ending }: Execution): Part[] {
  const isEndless = ending === 'timeout' || ending === 'flooded';
  // Of an output that is too long, only the end is read, and so no visits.
  const end = output
    .slice(-MAX_ANSWER_BYTES)
    .split('\n')
    .slice(1 - MAX_ANSWER_LINES);
  const isCut = !isEndless && end.join('\n').length < output.length;
  const text = isEndless
    ? output.slice(0, output.lastIndexOf('\n', READ_OF_ENDLESS) + 1)
    : isCut
      ? end.slice(1).join('\n')
      : output;
  return partsOf(maze, text)
    .filter(
      ({ label, form }) =>
        label !== 'aside' && form !== 'crash' && !(isCut && form === 'cells' && label !== 'path'),
    )
    .map((part) => (part.form === 'cells' ? { ...part, fault: undefined } : part));
}

/** The cells that touch no earlier one, walls or no walls, and are not the start. */
export function orphansIn(maze: SearchSpace, cells: Iterable<number>): number[] {
  const [topology, seen] = [movesOn(maze), new Set([maze.start])];
  return [...cells].filter((cell) => {
    if (cell === NO_CELL || seen.has(cell)) return false;
    seen.add(cell);
    return !allWays(topology).some((way) => seen.has(cellBeyond(topology, cell, way)));
  });
}

/** A wall or a place outside that is printed may only have been looked at. If the search went on from it, the rest shows that. */
export const floorVisits = (maze: SearchSpace, { visits }: Printed): number[] =>
  visits?.cells.filter((cell) => isFloor(maze, cell)) ?? [];

/** Node prints a hundred items of an array, and counts the rest. A path that is cut so is judged by those and its length. */
function uncut(maze: SearchSpace, route: Route, { output }: Execution): Route {
  const more = Number(/\.\.\. (\d+) more items?/.exec(output.slice(-200))?.[1]);
  if (
    route.form !== 'list' ||
    route.isBackwards ||
    !more ||
    walkOf(maze, route).mistake?.kind !== 'stopped-early'
  )
    return route;
  const [, ...rest] = solve({ ...maze, start: route.cells[route.cells.length - 1] }).path;
  return rest.length === more ? { ...route, cells: [...route.cells, ...rest] } : route;
}

function readIn(
  { maze, parts, execution }: ProgramRun,
  { spelling, draws }: Pick<OutputFormat, 'spelling' | 'draws'>,
  algorithm?: SearchId,
): Printed {
  let { path, visits } = readOutput(maze, parts, { spelling }, { algorithm });
  // A program owes a path, so its only list is that, unless it calls the list something else.
  if (!path && visits && !visits.part.label)
    ({ path, visits } = readOutput(
      maze,
      parts,
      { spelling, chosen: { path: parts.indexOf(visits.part) } },
      { algorithm },
    ));
  // A drawing of one line is hard to tell from other output, and leaves no choice of path.
  const isForced =
    draws && (isPassage(maze, maze.start, maze.goals[0]) || Math.min(maze.rows, maze.cols) === 1);
  const forced = isForced && parts.every(({ form }) => form !== 'no-path') ? [...solve(maze).path] : [];
  if (forced.length > 0) return { route: { form: 'list', cells: forced, isBackwards: false }, visits };
  return { route: uncut(maze, path?.route ?? NO_ROUTE, execution), path, visits };
}

const NO_PATH: Route = { form: 'no-path', cells: [] };

/** What a program says that gives only a length, or only yes or no. */
function claimIn({ execution }: ProgramRun, speech: Speech): Pick<Printed, 'route' | 'claim'> {
  const { length, lengthOfNone } = speech;
  const [reached, number] = [saysReached(speech, execution), length && numbersIn(execution).get(length.key)];
  if (length && number !== undefined && number > 0 && number !== lengthOfNone && reached !== false)
    return { route: NO_ROUTE, claim: { moves: number - length.extra } };
  if (isAccident(execution)) return { route: NO_ROUTE };
  if (length) return { route: reached === true && number !== lengthOfNone ? NO_ROUTE : NO_PATH };
  return reached === undefined
    ? { route: NO_ROUTE }
    : reached
      ? { route: NO_ROUTE, claim: {} }
      : { route: NO_PATH };
}

/** Whether a run says "no path" in words, and not merely by giving none that Clew can read. */
export const isPlainDenial = ({ execution, parts }: ProgramRun, { speech }: OutputFormat): boolean =>
  speech?.no.length
    ? saysReached({ ...speech, yes: [] }, execution) === false
    : parts.some(({ form }) => form === 'no-path');

export function printedIn(
  run: ProgramRun,
  format: Pick<OutputFormat, 'spelling' | 'draws' | 'speech' | 'isForeign'>,
  algorithm?: SearchId,
): Printed {
  const { maze, execution } = run;
  const { speech, spelling, isForeign } = format;
  const mayBeAnswer = (part: Part) =>
    !speech?.constants?.includes(listKeyOf(part) ?? '-') &&
    !(isForeign && speech?.onlyDraws && listKeyOf(part) !== undefined && part.label !== 'visits');
  // A depth-first search may list its steps back too, and among several lists some are the frontier.
  const listsVisits =
    speech?.listsVisits &&
    algorithm !== 'dfs' &&
    run.parts.filter(({ form }) => form === 'cells').length === 1;
  const varying = run.parts
    .filter(mayBeAnswer)
    .map((part): Part => (listsVisits && part.form === 'cells' ? { ...part, label: 'visits' } : part));
  const read = readIn({ ...run, parts: varying }, format, algorithm);
  if (speech && !givesPaths(speech))
    return { ...claimIn(run, speech), visits: read.visits?.part.label ? read.visits : undefined };

  // A program may print every path, or other mazes' too. The shortest that is legal here is its answer.
  const listed = isForeign === true || speech?.omitsGoal ? listedRoutesIn(run, spelling.path) : undefined;
  // A right drawing does not clear a list that is called the path, unless that list is the search's visits.
  const named = varying.filter(({ form, label }) => form === 'cells' && label === 'path');
  if (
    listed?.length === 0 &&
    speech?.spellings?.length &&
    named.length > 0 &&
    drawnRoutesIn(run).length > 0
  ) {
    const own = readIn({ ...run, parts: named }, { spelling, draws: false }, algorithm);
    if (own.route.cells.includes(maze.goals[0]) && !isSearchOrder(maze, own.route.cells)) return own;
  }
  const legal = listed ? [...listed, ...drawnRoutesIn(run)] : [];
  const best = legal
    .filter(({ lacksGoal }) => !lacksGoal || speech?.omitsGoal === true || read.path?.check.legal)
    .sort((a, b) => a.moves - b.moves)
    .at(0);
  if (
    best &&
    !(read.path?.check.legal && read.path.check.moves === best.moves && read.route.form !== 'no-path')
  )
    return { route: best.route, visits: read.visits };
  const { route } = read;
  const mistake = route.cells.length > 0 ? walkOf(maze, route).mistake : undefined;
  if (route.form === 'no-path' || (route.cells.length > 0 && !mistake)) return read;
  // What a program printed before an accident is likelier to be its prompts and its maze than a path.
  if (isAccident(execution)) return isForeign ? { route: NO_ROUTE, visits: read.visits } : read;

  // A way back that is traced from a goal that was never reached holds only that goal.
  const isGoalAlone = (part: Part) =>
    part.form === 'cells' &&
    part.label === 'path' &&
    sequencesOf(maze, part, { coordinates: spelling.path }).some(({ cells }) =>
      cells.every((cell) => cell === maze.goals[0]),
    );
  if (!hasPath(maze) && varying.some(isGoalAlone) && speech?.no.every((line) => /[[(]0/.test(line)))
    return { route: { form: 'list', cells: maze.goals, isBackwards: false }, visits: read.visits };

  // Whatever it does on a sealed maze, short of a path to the goal, is its way to say that there is none.
  const claimsGoal =
    route.form === 'drawing'
      ? mistake?.kind === 'wall' && speech?.no.length === 0
      : route.cells.includes(maze.goals[0]);
  const isSilent =
    route.form === 'none' && speech?.no.length === 0 && saysReached(speech, execution) !== true;
  const saysNo =
    speech && saysReached(speech, execution) === false && (speech.no.length > 0 || route.form !== 'list');
  if (saysNo === true || isSilent || (!claimsGoal && !hasPath(maze)))
    return { route: NO_PATH, visits: read.visits };
  // These are likelier to be misread than to be a path: a list that touches neither end, and a drawing that marks only the ends.
  const isEnd = (cell?: number) => cell === maze.start || cell === maze.goals[0];
  const isDoubtful =
    route.form === 'list' ? ![route.cells[0], route.cells.at(-1)].some(isEnd) : route.cells.every(isEnd);
  return isForeign && isDoubtful ? { route: NO_ROUTE, visits: read.visits } : read;
}
