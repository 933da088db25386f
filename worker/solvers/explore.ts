import { CellList } from '../maze/cell-list.js';
import type { Moves } from '../maze/diagonals.js';
import { NO_CELL, NO_WAY, NO_WAYS } from '../maze/grid.js';
import type { Maze } from '../maze/maze.js';
import { frontierSearch } from './bfs.js';
import type { Marks } from './marks.js';
import { settled } from './rules.js';
import { newSearch, type Search } from './search.js';
import { Queue } from '../steps/frontier.js';
import { runToEnd, StepWriter } from '../steps/writer.js';

const TO_THE_END = settled({ algorithm: 'bfs', order: 'URDL', stop: 'never' });

/** Searches one region after another, breadth first. Each becomes a tree of shortest paths from its root. */
export class Explorer {
  readonly marks: Marks;
  private readonly search: Search;
  private readonly queue: Queue;

  constructor(maze: Maze & Moves) {
    this.search = newSearch(
      maze,
      { ...TO_THE_END, diagonals: maze.diagonals ?? 'none' },
      new StepWriter({ batchSteps: 1024 }),
    );
    this.marks = this.search.marks;
    this.queue = new Queue(this.search.steps);
  }

  /** The cells reached, in order. */
  get reached(): Uint32Array {
    return this.marks.order.view();
  }

  /** Reaches the whole region of a cell not yet reached, nearest cells first. */
  explore(start: number): void {
    const { maze, marks, taken, steps } = this.search;
    taken.length = 0;
    if (maze.topology.exits(maze.walls, start) === NO_WAYS) marks.mark(start);
    else runToEnd(() => frontierSearch({ ...this.search, start }, this.queue), undefined, steps);
  }

  /** The goal that was reached first, or NO_CELL. */
  get nearestGoal(): number {
    return this.reached.find((cell) => this.search.maze.isGoal(cell)) ?? NO_CELL;
  }

  /** The cell that a reached one was reached from, or NO_CELL for a root. */
  parentOf(cell: number): number {
    const wayBack = this.marks.wayBack(cell);
    return wayBack === NO_WAY ? NO_CELL : this.search.maze.follow(cell, wayBack);
  }

  /** From the root to a reached cell. Empty for NO_CELL. */
  pathTo(end: number): Uint32Array {
    const backwards = new CellList();
    for (let cell = end; cell !== NO_CELL; cell = this.parentOf(cell)) backwards.push(cell);
    return backwards.view().toReversed();
  }
}

/** The fewest moves from the start to each cell, or -1 where there is no way. */
export function distancesFromStart(maze: Maze & Moves): Int32Array {
  const explorer = new Explorer(maze);
  const moves = new Int32Array(maze.walls.length).fill(-1);
  explorer.explore(maze.start);
  for (const cell of explorer.reached)
    moves[cell] = cell === maze.start ? 0 : moves[explorer.parentOf(cell)] + 1;
  return moves;
}
