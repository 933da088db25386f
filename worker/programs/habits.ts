/** Settles how a program prints from all its runs together, so that no verdict rests on a guess from one small maze. */
import type { Ground } from '../analysis/answer.js';
import type { Part } from '../analysis/answers/parts.js';
import { COORDINATES, type Coordinates } from '../maze/coordinates.js';
import { movesOn } from '../maze/diagonals.js';
import { cellsBeside } from '../maze/topology.js';
import { closestOf } from './follower.js';
import { FORMS } from './forms.js';
import { isFloor, listsIn, orphansIn, printedIn, type Visits } from './printed.js';
import type { Execution, Habits } from './protocol.js';

export interface Run {
  maze: Ground;
  execution: Execution;
  parts: Part[];
}

type Use = keyof Habits['spelling'];

/** Fewer visits than this show no order. */
const TELLING_VISITS = 5;
/** A larger maze tells no more of a program's habits, and takes longer. */
const TELLING_CELLS = 400;

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

export function habitsOf(all: Run[]): Habits {
  const runs = all.filter(({ maze }) => maze.walls.length <= TELLING_CELLS);
  const spelling = spellingOf(runs);
  const printed = runs.map((run) => ({
    ...run,
    ...printedIn(run.maze, run.parts, { spelling, draws: false }),
  }));
  const visited = printed.flatMap(({ visits, ...run }) => (visits ? [{ ...run, visits }] : []));
  const repeats = visited.map(({ maze, visits, execution }) =>
    repeatsIn(maze, visits.cells, execution.ending),
  );
  return {
    spelling,
    draws: printed.some(({ route }) => route.form === 'drawing'),
    visits: orderOf(visited),
    repeats: (['expanded', 'harmless', 'start'] as const).find((kind) => repeats.includes(kind)) ?? 'none',
  };
}

/** From 0 to 1: how well a run's lists begin and end in a spelling. Undefined if it has no list for that use. */
function fitOf({ maze, parts }: Run, use: Use, coordinates: Coordinates): number | undefined {
  const own = parts.filter(({ form, label }) => form === 'cells' && (label ?? use) === use);
  const labelled = own.filter(({ label }) => label);
  const fits = (labelled.length > 0 ? labelled : own)
    .slice(-3)
    .flatMap((part) => listsIn(maze, part, coordinates))
    .map(({ cells }) => {
      const ends = [cells[0], cells[cells.length - 1]];
      if (use === 'path')
        return (Number(ends.includes(maze.start)) + Number(ends.includes(maze.goals[0]))) / 2;
      const strange = orphansIn(maze, cells).length + cells.filter((cell) => !isFloor(maze, cell)).length;
      return (Number(cells[0] === maze.start) + Math.max(0, 1 - strange / cells.length)) / 2;
    });
  return own.length > 0 ? Math.max(0, ...fits) : undefined;
}

/** One spelling serves both uses, unless another explains one of them better, and nearly in full. */
function spellingOf(runs: Run[]): Habits['spelling'] {
  const sharesOf = (use: Use) =>
    COORDINATES.map((id) => {
      const fits = runs.flatMap((run) => fitOf(run, use, id) ?? []);
      return sum(fits) / Math.max(1, fits.length);
    });
  const best = (shares: number[]) => shares.indexOf(Math.max(...shares));
  const [path, visits] = [sharesOf('path'), sharesOf('visits')];
  const joint = best(path.map((share, at) => share + visits[at]));
  const own = (shares: number[]) =>
    COORDINATES[
      shares[joint] === 0 || (shares[best(shares)] > 0.95 && shares[joint] < 0.9)
        ? Math.max(...shares) > 0
          ? best(shares)
          : joint
        : joint
    ];
  return { path: own(path), visits: own(visits) };
}

/** A set, a search from both ends and a list of finished cells do not grow from the start. */
function orderOf(runs: { maze: Ground; visits: Visits }[]): Habits['visits'] {
  const telling = runs.filter(({ visits }) => new Set(visits.cells).size >= TELLING_VISITS);
  if (telling.length === 0) return 'none';
  const scattered = telling.filter(
    ({ maze, visits }) => visits.cells[0] !== maze.start || orphansIn(maze, visits.cells).length > 0,
  );
  if (scattered.length * 2 > telling.length || telling.every(({ visits }) => visits.mayBeSet))
    return 'unordered';
  // A list that is not called visits is taken for them only if it is some search's order.
  const isSearch = ({ maze, visits }: (typeof runs)[number]) =>
    visits.isLabelled ||
    closestOf(
      maze,
      Object.values(FORMS).flat(),
      visits.cells.filter((cell) => isFloor(maze, cell)),
    ).fits;
  return telling.every(isSearch) ? 'judged' : 'unordered';
}

/**
 * A sound search may print a cell once for each neighbour: as an entry that it then discards, or as a step back. Only a
 * cell that is expanded again can make it print one more often than that.
 */
export function repeatsIn(
  maze: Ground,
  visits: readonly number[],
  ending: Execution['ending'],
): Habits['repeats'] {
  const counts = new Map<number, number>();
  const isStuck = ending === 'timeout' || ending === 'flooded';
  for (const [at, cell] of visits.entries())
    if (isFloor(maze, cell) && (isStuck || cell !== visits[at - 1]))
      counts.set(cell, (counts.get(cell) ?? 0) + 1);
  const repeated = [...counts].filter(([, count]) => count > 1);
  if (repeated.some(([cell, count]) => count > cellsBeside(movesOn(maze), maze.walls, cell).length + 1))
    return 'expanded';
  // A program may print the start or the goal once more, outside its loop.
  const isEcho = (cell: number, at: number) =>
    cell === visits[at - 1] && cell !== maze.start && !maze.goals.includes(cell);
  if (repeated.length === 0)
    return visits.some((cell, at) => isFloor(maze, cell) && isEcho(cell, at)) ? 'harmless' : 'none';
  return repeated.every(([cell]) => cell === maze.start) ? 'start' : 'harmless';
}
