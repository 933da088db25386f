/** What a run plainly shows. */
import type { Ground } from '../analysis/answer.js';
import { touches } from '../analysis/walk.js';
import { cellAt, colOf, NO_CELL, rowOf } from '../maze/grid.js';
import { floorVisits, followingOf } from './faults.js';
import { isFloor, orphansIn, walkOf, type Printed } from './printed.js';
import type { Execution, ProgramSearch } from './protocol.js';

export type Shown = Printed & { maze: Ground };

const OUT_OF_STACK =
  /RecursionError|maximum (?:recursion|call stack)|too much recursion|stack ?overflow|overflowed its stack/i;
const OUT_OF_MEMORY =
  /MemoryError|out of memory|invalid (?:array|string) length|invalid size|bad_alloc|SIGKILL/i;

export const overflowsStack = ({ errors, output }: Execution): boolean =>
  OUT_OF_STACK.test(errors + output.slice(-500));

export const isEndless = (execution: Execution): boolean =>
  execution.ending === 'timeout' ||
  execution.ending === 'flooded' ||
  overflowsStack(execution) ||
  OUT_OF_MEMORY.test(execution.errors);

/** A path's moves, each as how far it goes down and how far across. */
export function stridesOf({ maze, route }: Shown): [down: number, across: number][] {
  const cells = route.form === 'drawing' ? [...walkOf(maze, route).cells] : route.cells;
  return cells.flatMap((cell, at) =>
    at === 0 || cell === NO_CELL || cells[at - 1] === NO_CELL
      ? []
      : [[rowOf(maze, cell) - rowOf(maze, cells[at - 1]), colOf(maze, cell) - colOf(maze, cells[at - 1])]],
  );
}

export const cellsSeen = ({ route, visits }: Printed): number[] => [...route.cells, ...(visits?.cells ?? [])];

export const goesOutside = (run: Shown): boolean => cellsSeen(run).includes(NO_CELL);

/** From one edge straight to the opposite one. */
export const wraps = (run: Shown): boolean =>
  stridesOf(run).some(
    ([down, across]) =>
      (Math.abs(across) > 1 && Math.abs(across) === run.maze.cols - 1 && Math.abs(down) <= 1) ||
      (Math.abs(down) > 1 && Math.abs(down) === run.maze.rows - 1 && across === 0),
  );

export const hasWalls = (maze: Ground, cells: readonly number[] = []): boolean =>
  cells.some((cell) => cell !== NO_CELL && !isFloor(maze, cell));

export const movesDiagonally = (run: Shown): boolean =>
  stridesOf(run).some(([down, across]) => Math.abs(down) === 1 && Math.abs(across) === 1);

export const movesLikeAKing = (run: Shown): boolean =>
  stridesOf(run)
    .flat()
    .every((stride) => Math.abs(stride) <= 1);

/** Its path grows from the start as a tree does, takes in the goal, and is no single line. */
export function keepsBranches({ maze, route }: Shown): boolean {
  if (route.form === 'drawing') return walkOf(maze, route).fault?.code === 'stray-mark';
  const { cells } = route;
  const isLine =
    new Set(cells).size === cells.length &&
    cells.every((cell, at) => at === 0 || touches(maze, cells[at - 1], cell));
  return (
    !isLine &&
    cells.every((cell) => isFloor(maze, cell)) &&
    cells.some((cell) => cell === maze.goals[0] || touches(maze, cell, maze.goals[0])) &&
    orphansIn(maze, cells).length === 0
  );
}

/** Of the cells that come from nowhere: how many there are, and how many would not if row and column changed places. */
export function mirroredLeaps({ maze, route, visits }: Shown): [all: number, mirrored: number] {
  const cells = visits?.cells ?? route.cells;
  const mirror = (cell: number) =>
    cell !== NO_CELL && colOf(maze, cell) < maze.rows && rowOf(maze, cell) < maze.cols
      ? cellAt(maze, colOf(maze, cell), rowOf(maze, cell))
      : NO_CELL;
  const orphans = orphansIn(maze, cells);
  const isMirrored = (cell: number) =>
    cells
      .slice(0, cells.indexOf(cell))
      .some((earlier) => touches(maze, mirror(earlier), cell) || touches(maze, earlier, mirror(cell)));
  return [orphans.length, orphans.filter(isMirrored).length];
}

export const fitsSearch = (run: Shown, search: ProgramSearch): boolean =>
  followingOf(run.maze, run, search).fits;

/** Its visits are right, and go as far as they need to. */
export function searchesToTheEnd(run: Shown, search: ProgramSearch): boolean {
  const { fits, isOver } = followingOf(run.maze, run, search);
  return fits && isOver && floorVisits(run.maze, run).length > 0;
}
