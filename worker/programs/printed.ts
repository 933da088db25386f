/** What a program printed on one maze, as cells: its path, and its visits. */
import { partsOf } from '../answers/answer.js';
import { readOutput, type Output } from '../answers/output.js';
import type { Part } from '../answers/parts.js';
import { movesOn } from '../maze/diagonals.js';
import { NO_CELL } from '../maze/grid.js';
import { MAX_ANSWER_BYTES, MAX_ANSWER_LINES } from '../maze/limits.js';
import { allWays, cellBeyond } from '../maze/topology.js';
import { NO_ROUTE, walkOf, type Route } from '../referee/paths.js';
import { isFloor, isPassage, type SearchSpace } from '../referee/space.js';
import type { SearchId } from '../referee/variants.js';
import { solve } from '../solvers/solve.js';
import type { Execution, OutputFormat } from './protocol.js';

export interface Printed {
  route: Route;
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

export function printedIn(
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
