/** Follows a list of cells through a maze, to the first thing wrong with it. */
import { movesOn } from '../maze/diagonals.js';
import { NO_CELL } from '../maze/grid.js';
import { cellsBeside } from '../maze/topology.js';
import { mistakeAt, type Mistake } from './mistakes.js';
import { isFloor, isPassage, touches, type SearchSpace } from './space.js';

/** What was assumed to make a path of an answer. `ambiguous` is a drawing that can be walked in several ways. */
export type Allowance =
  'answer-backwards' | 'start-added' | 'goal-added' | 'ends-from-answer' | 'goal-from-answer' | 'ambiguous';

export interface Walked {
  /** The cells that were walked legally. */
  cells: Uint32Array;
  moves: number;
  /** Of a drawing that has more marks than `cells` passes. */
  cost?: number;
  mistake?: Mistake;
  start: number;
  goals: readonly number[];
  allowances: Allowance[];
}

function withFirst(cell: number, cells: Int32Array): Int32Array {
  const longer = new Int32Array(cells.length + 1);
  longer[0] = cell;
  longer.set(cells, 1);
  return longer;
}

/** A move that no passage allows. */
export function badMove(space: SearchSpace, after: number, from: number, picked: number): Mistake {
  return mistakeAt(picked === NO_CELL ? 'outside' : touches(space, from, picked) ? 'wall' : 'jump', after, {
    from,
    picked,
  });
}

export function walk(space: SearchSpace, cells: Int32Array, allowances: Allowance[] = []): Walked {
  const { start, goals } = space;
  const stopAt = (count: number, mistake?: Mistake) => ({
    cells: Uint32Array.from(cells.subarray(0, count)),
    moves: cells.length - 1,
    mistake,
    start,
    goals,
    allowances,
  });
  if (cells[0] !== start) return stopAt(0, mistakeAt('wrong-start', 0, { picked: cells[0], due: start }));
  for (let step = 1; step < cells.length; step++)
    if (!isPassage(space, cells[step - 1], cells[step]))
      return stopAt(step, badMove(space, step, cells[step - 1], cells[step]));
  const from = cells[cells.length - 1];
  return stopAt(
    cells.length,
    goals.includes(from) ? undefined : mistakeAt('stopped-early', cells.length, { from }),
  );
}

/** A program that prints each move's destination never prints the start. */
export function walkForwards(space: SearchSpace, listed: Int32Array): Walked {
  const reachesGoal = space.goals.includes(listed[listed.length - 1]);
  const lacksStart = reachesGoal && !listed.includes(space.start) && isPassage(space, space.start, listed[0]);
  return lacksStart ? walk(space, withFirst(space.start, listed), ['start-added']) : walk(space, listed);
}

/** A dumped stack runs backwards, and may lack the goal, never pushed, or the start, never popped. */
export function walkBackwards(space: SearchSpace, listed: Int32Array): Walked {
  const [top, bottom] = [listed[0], listed[listed.length - 1]];
  if (bottom !== space.start && space.goals.includes(top) && isPassage(space, space.start, bottom))
    return walk(space, withFirst(space.start, listed.toReversed()), ['answer-backwards', 'start-added']);
  const beside =
    top === NO_CELL || space.goals.includes(top) ? [] : cellsBeside(movesOn(space), space.walls, top);
  const goal = beside.find((cell) => space.goals.includes(cell));
  if (goal === undefined || listed.length < 2) return walk(space, listed.toReversed(), ['answer-backwards']);
  return walk(space, withFirst(goal, listed).reverse(), ['answer-backwards', 'goal-added']);
}

/** The maze with the first and last of these cells as its endpoints, where they can be. */
export function withEndsOf(space: SearchSpace, cells: ArrayLike<number>): SearchSpace {
  const [first, last] = [cells[0], cells[cells.length - 1]];
  return {
    ...space,
    start: isFloor(space, first) ? first : space.start,
    goals: isFloor(space, last) ? [last] : space.goals,
  };
}
