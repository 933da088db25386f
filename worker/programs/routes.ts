/** Every legal path that an output holds, however it is spelt. */
import { sequencesOf, sequencesOfMoves } from '../answers/sequences.js';
import type { Coordinates } from '../maze/coordinates.js';
import { walkOf, type Route } from '../referee/paths.js';
import { extentOf } from '../referee/referee.js';
import { graphOf, isFloor, isPassage, type SearchSpace } from '../referee/space.js';
import type { ProgramRun } from './printed.js';

export interface LegalRoute {
  route: Route;
  moves: number;
  /** An end that the list leaves out has been added. */
  lacksGoal: boolean;
}

/** One list may hold several paths, each ending at the goal. But a walk that goes on from the goal is one. */
function cutAfterGoal(maze: SearchSpace, cells: number[]): number[][] {
  const isEnd = (cell: number, at: number) =>
    cell === maze.goals[0] &&
    at < cells.length - 1 &&
    (cells[at + 1] === maze.start || !isPassage(maze, cell, cells[at + 1]));
  const ends = [0, ...cells.flatMap((cell, at) => (isEnd(cell, at) ? at + 1 : [])), cells.length];
  return ends.slice(1).map((end, at) => cells.slice(ends[at], end));
}

export function listedRoutesIn({ maze, parts }: ProgramRun, coordinates?: Coordinates): LegalRoute[] {
  const {
    start,
    goals: [goal],
  } = maze;
  return parts
    .filter(({ label }) => label !== 'visits')
    .flatMap((part) =>
      part.form === 'cells'
        ? sequencesOf(maze, part, { coordinates })
        : part.form === 'moves'
          ? sequencesOfMoves(maze, part)
          : [],
    )
    .flatMap(({ cells, coordinates: spelling }) =>
      (spelling === null ? [false] : [false, true]).flatMap((isBackwards) =>
        (spelling === null
          ? [[...cells]]
          : cutAfterGoal(maze, isBackwards ? [...cells].reverse() : [...cells])
        ).flatMap((listed) => {
          const lacksStart = !listed.includes(start) && isPassage(maze, start, listed[0]);
          const lacksGoal = !listed.includes(goal) && isPassage(maze, listed[listed.length - 1], goal);
          const route = {
            form: 'list',
            cells: [...(lacksStart ? [start] : []), ...listed, ...(lacksGoal ? [goal] : [])],
            isBackwards,
          } as const;
          const { mistake, moves } = walkOf(maze, route);
          // One cell between the ends may be any pair of numbers.
          return mistake || listed.length < 2 ? [] : { route, moves, lacksGoal };
        }),
      ),
    );
}

/** Whether some search visits these cells in this order, with or without the start. */
export function isSearchOrder(maze: SearchSpace, listed: readonly number[]): boolean {
  const cells = listed.filter((cell) => isFloor(maze, cell));
  return (
    new Set(cells).size > 2 &&
    [cells, [maze.start, ...cells]].some((list) => extentOf(graphOf(maze), {}, list) !== 'none')
  );
}

/** Each different path that is listed. */
export const pathsListedIn = (run: ProgramRun, coordinates?: Coordinates): Set<string> =>
  new Set(listedRoutesIn(run, coordinates).map(({ route }) => route.cells.join()));

export function drawnRoutesIn({ maze, parts }: ProgramRun): LegalRoute[] {
  return parts
    .flatMap((part) => (part.form === 'drawing' ? part.choices : []))
    .flatMap(({ marks }) => {
      const route = { form: 'drawing', cells: [...marks] } as const;
      const { mistake, moves } = walkOf(maze, route);
      return mistake ? [] : { route, moves, lacksGoal: false };
    });
}
