/** Follows a visit order with a stack, whatever order it tries neighbours in. */
import { movesOn } from '../maze/diagonals.js';
import { NO_CELL } from '../maze/grid.js';
import { cellsBeside } from '../maze/topology.js';
import type { Ground } from './answer.js';
import { isPassage } from './walk.js';

class Descent {
  readonly stack: number[] = [];
  private readonly maze: Ground;

  private readonly marked: Uint8Array;

  constructor(maze: Ground) {
    this.maze = maze;

    this.marked = new Uint8Array(maze.walls.length);
  }

  /** Pushes a cell, if it is the first or an unmarked neighbour of the top. */
  tryPush(cell: number): boolean {
    const top = this.stack.at(-1);
    if (cell === NO_CELL || this.marked[cell]) return false;
    if (top !== undefined && !isPassage(this.maze, top, cell)) return false;
    this.marked[cell] = 1;
    this.stack.push(cell);
    return true;
  }

  get isStuck(): boolean {
    const { maze, marked } = this;
    const top = this.stack[this.stack.length - 1];
    return cellsBeside(movesOn(maze), maze.walls, top).every((cell) => marked[cell]);
  }
}

/**
 * The answer without its backtracking, or null if it shows none. A program prints either the cell that it
 * pops or the one that it returns to. From the first step that is neither, the answer is left as it is.
 */
export function withoutBacktracking(maze: Ground, cells: Int32Array): Int32Array | null {
  const descent = new Descent(maze);
  const { stack } = descent;
  const goals = new Set(maze.goals);
  const kept = new Int32Array(cells.length);
  let [count, at, hasArrived] = [0, 0, false];
  let lastBacktrack: number | undefined;
  /** How far below the top a backtrack's cell lies. The first one settles it. */
  let depth: number | undefined;

  for (; at < cells.length && (at === 0 || stack.length > 0); at++) {
    const cell = cells[at];
    if (descent.tryPush(cell)) {
      kept[count++] = cell;
      hasArrived ||= goals.has(cell);
      continue;
    }
    depth ??= stack.at(-1) === cell ? 1 : 2;
    if (stack.at(-depth) !== cell || !(hasArrived || descent.isStuck)) break;
    stack.pop();
    lastBacktrack = at;
  }
  // A backtrack just before a bad step may itself be the slip, so it stays.
  if (at < cells.length && lastBacktrack === at - 1) at--;
  if (at === count) return null;
  kept.set(cells.subarray(at), count);
  return kept.subarray(0, count + cells.length - at);
}

/** Whether some depth-first search, free to try each cell's neighbours in any order, visits these cells. */
export function isDepthFirst(maze: Ground, cells: Int32Array): boolean {
  const descent = new Descent(maze);
  return cells.every((cell) => {
    while (descent.stack.length > 1 && descent.isStuck) descent.stack.pop();
    return descent.tryPush(cell);
  });
}
