/** What a program printed on one maze, as cells: its path, and its visits. */
import { hasDiagonals, partsOf, type Ground } from '../analysis/answer.js';
import type { Part } from '../analysis/answers/parts.js';
import { sequencesOf, type CellSequence } from '../analysis/answers/sequences.js';
import { sequencesOfMoves } from '../analysis/check-path.js';
import { walkDiagonalMarks } from '../analysis/walk-diagonal-marks.js';
import { walkMarks } from '../analysis/walk-marks.js';
import { isPassage, touches, walkBackwards, walkForwards, type Walked } from '../analysis/walk.js';
import type { Coordinates } from '../maze/coordinates.js';
import { movesOn } from '../maze/diagonals.js';
import { isBlocked, NO_CELL } from '../maze/grid.js';
import { allWays, cellBeyond } from '../maze/topology.js';
import { solve } from '../solvers/solve.js';
import type { Execution, Habits } from './protocol.js';

/** A list runs from the start, whichever way it was printed. A cell outside the maze is NO_CELL. */
export type Route =
  | { form: 'none' | 'no-path'; cells: readonly number[] }
  | { form: 'drawing'; cells: readonly number[] }
  | { form: 'list'; cells: readonly number[]; isBackwards: boolean };

export interface Visits {
  /** From the start, whether or not that was printed. They may be walls, or NO_CELL. */
  cells: readonly number[];
  isLabelled: boolean;
  mayBeSet: boolean;
}

export interface Printed {
  route: Route;
  visits?: Visits;
}

/** The beginning of an endless output shows all that there is to see. */
const READ_OF_ENDLESS = 40_000;

export function partsIn(maze: Ground, { output, ending }: Execution): Part[] {
  const isEndless = ending === 'timeout' || ending === 'flooded';
  const text = isEndless ? output.slice(0, output.lastIndexOf('\n', READ_OF_ENDLESS) + 1) : output;
  return partsOf(maze, text).filter((part) => part.label !== 'aside');
}

export const isFloor = ({ walls }: Ground, cell: number): boolean =>
  cell !== NO_CELL && !isBlocked(walls[cell]);

/** Each way to take a part as cells in this spelling. */
export const listsIn = (maze: Ground, part: Part, coordinates: Coordinates): CellSequence[] =>
  part.form === 'cells' ? sequencesOf(maze, { ...part, fault: undefined }, { coordinates }) : [];

/** The cells that touch no earlier one, walls or no walls, and are not the start. */
export function orphansIn(maze: Ground, cells: Iterable<number>): number[] {
  const [topology, seen] = [movesOn(maze), new Set([maze.start])];
  return [...cells].filter((cell) => {
    if (cell === NO_CELL || seen.has(cell)) return false;
    seen.add(cell);
    return !allWays(topology).some((way) => seen.has(cellBeyond(topology, cell, way)));
  });
}

export function walkOf(maze: Ground, route: Route): Walked {
  if (route.form === 'drawing')
    return (hasDiagonals(maze) ? walkDiagonalMarks : walkMarks)(maze, Uint32Array.from(route.cells), false);
  const cells = Int32Array.from(route.cells);
  return route.form === 'list' && route.isBackwards
    ? walkBackwards(maze, cells.reverse())
    : walkForwards(maze, cells);
}

export function routesIn(maze: Ground, part: Part, coordinates: Coordinates): Route[] {
  if (part.form === 'no-path') return [{ form: 'no-path', cells: [] }];
  if (part.form === 'drawing')
    return part.choices.map(({ marks }) => ({ form: 'drawing', cells: [...marks] }));
  const lists =
    part.form === 'moves' ? sequencesOfMoves(maze, part.ways, part.lines) : listsIn(maze, part, coordinates);
  return lists.map(({ cells }) => {
    const [first, last] = [cells[0], cells[cells.length - 1]];
    const isBackwards =
      first !== maze.start &&
      !maze.goals.includes(last) &&
      (last === maze.start || maze.goals.includes(first));
    return { form: 'list', cells: [...(isBackwards ? cells.toReversed() : cells)], isBackwards };
  });
}

export function visitsIn(maze: Ground, part: Part, coordinates: Coordinates): Visits | undefined {
  const strangeness = ({ cells }: CellSequence) =>
    orphansIn(maze, cells).length + cells.filter((cell) => cell === NO_CELL).length;
  const list = listsIn(maze, part, coordinates)
    .sort((a, b) => strangeness(a) - strangeness(b))
    .at(0);
  if (!list) return undefined;
  // A program that prints inside its loop never prints the start.
  const cells = touches(maze, maze.start, list.cells[0]) ? [maze.start, ...list.cells] : [...list.cells];
  return { cells, isLabelled: part.label === 'visits', mayBeSet: list.mayBeSet ?? false };
}

/** Node prints a hundred items of an array, and counts the rest. A path that is cut so is judged by those and its length. */
export function uncut(maze: Ground, route: Route, { output }: Execution): Route {
  const more = Number(/\.\.\. (\d+) more items?/.exec(output.slice(-200))?.[1]);
  if (
    route.form !== 'list' ||
    route.isBackwards ||
    !more ||
    walkOf(maze, route).fault?.code !== 'misses-goal'
  )
    return route;
  const [, ...rest] = solve({ ...maze, start: route.cells[route.cells.length - 1] }).path;
  return rest.length === more ? { ...route, cells: [...route.cells, ...rest] } : route;
}

export function printedIn(
  maze: Ground,
  parts: Part[],
  { spelling, draws }: Pick<Habits, 'spelling' | 'draws'>,
): Printed {
  const isLegal = (route: Route) => route.form !== 'no-path' && !walkOf(maze, route).fault;
  const readings = parts
    .filter(({ label }) => label !== 'visits')
    .flatMap((part) =>
      routesIn(maze, part, spelling.path)
        .reverse()
        .map((route) => ({ part, route })),
    );
  // Of several lists that are called the path, the earlier ones are a search at work.
  const named = readings.filter(({ part }) => part.label === 'path' || part.form === 'no-path');
  const lastNamed = named.filter(({ part }) => part === named.findLast((own) => own.part.label)?.part);
  const chosen =
    (lastNamed.length > 0 ? lastNamed : readings).findLast(({ route }) => isLegal(route)) ??
    named.at(-1) ??
    readings.findLast(({ part }) => part.form !== 'cells' || parts.some(({ label }) => label === 'visits')) ??
    readings.at(-1);

  const lists = parts.filter(
    (part) => part.form === 'cells' && part !== chosen?.part && part.label !== 'path',
  );
  const rank = (part: Part) => Number(part.label === 'visits') * 1e9 + part.lines.length;
  const longest = lists
    .toReversed()
    .sort((a, b) => rank(b) - rank(a))
    .at(0);
  // A drawing of one line is hard to tell from other output, and leaves no choice of path.
  const isForced =
    draws && (isPassage(maze, maze.start, maze.goals[0]) || Math.min(maze.rows, maze.cols) === 1);
  const forced = isForced && parts.every(({ form }) => form !== 'no-path') ? [...solve(maze).path] : [];
  return {
    route:
      forced.length > 0
        ? { form: 'list', cells: forced, isBackwards: false }
        : (chosen?.route ?? { form: 'none', cells: [] }),
    visits: longest && visitsIn(maze, longest, spelling.visits),
  };
}
