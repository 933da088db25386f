/** Judges a path that is drawn, and so has no order of its own. */
import { freeEnds } from '../formats/endpoints.js';
import { settleDisagreements } from '../formats/mend.js';
import { flagsOf } from '../maze/cell-list.js';
import { ALL_WALLS, NO_CELL } from '../maze/grid.js';
import type { Maze } from '../maze/maze.js';
import { countOpenSides, neighbour, WAYS } from '../maze/square.js';
import { Explorer } from '../solvers/explore.js';
import { mistakeAt } from './mistakes.js';
import { badMove, withEndsOf, type Allowance, type Walked } from './walk.js';

export function walkMarks(given: Maze, marks: Uint32Array, endsAreFree: boolean): Walked {
  const { rows, cols } = given;
  const ends = endsAreFree ? freeEnds({ rows, cols, walls: given.walls, marks: marks.toSorted() }) : [];
  const maze = ends.length >= 2 ? withEndsOf(given, Int32Array.from(ends)) : given;
  const allowances: Allowance[] = maze === given ? [] : ['ends-from-answer'];
  const { start, goals } = maze;

  const isGoal = flagsOf(maze.walls.length, goals);
  const isMarked = flagsOf(maze.walls.length, marks);
  isMarked[start] = 1;
  // The maze with every cell walled off that is neither marked nor an endpoint.
  const trail = {
    ...maze,
    walls: maze.walls.map((bits, cell) => (isMarked[cell] | isGoal[cell] ? bits : ALL_WALLS)),
  };
  settleDisagreements(trail);
  const explorer = new Explorer(trail);
  explorer.explore(start);

  const reached = explorer.reached;
  const goal = explorer.nearestGoal;
  const end = goal === NO_CELL ? reached[reached.length - 1] : goal;
  const cells = explorer.pathTo(end);
  const walked = { cells, start, goals, allowances };
  if (goal === NO_CELL) {
    const beyond = WAYS.map((way) => neighbour(maze, end, way)).find(
      (cell) => cell !== NO_CELL && (isMarked[cell] | isGoal[cell]) !== 0 && !explorer.marks.has(cell),
    );
    const mistake =
      beyond === undefined
        ? mistakeAt('stopped-early', cells.length, { from: end })
        : badMove(maze, cells.length, end, beyond);
    return { ...walked, moves: cells.length - 1, mistake };
  }

  const isBetween = (cell: number) => cell !== start && !isGoal[cell];
  const stray = marks.find(
    (cell) => isBetween(cell) && (!explorer.marks.has(cell) || countOpenSides(trail.walls[cell]) < 2),
  );
  // A path that touches itself has a short cut through its own marks, so every mark counts as a move.
  const moves = Math.max(cells.length - 1, reached.filter(isBetween).length + (goal === start ? 0 : 1));
  const { costs } = maze;
  const cost =
    costs &&
    [...reached.filter(isBetween), ...(goal === start ? [] : [goal])].reduce(
      (sum, cell) => sum + costs[cell],
      0,
    );
  return {
    ...walked,
    moves,
    cost: cost ?? moves,
    mistake: stray === undefined ? undefined : mistakeAt('stray-mark', cells.length, { picked: stray }),
  };
}
