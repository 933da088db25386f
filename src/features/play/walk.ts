import { lengthsIn, movesOn, type Diagonals } from '../../../worker/maze/diagonals.js';
import { ALL_WALLS, hasWay, isSquare, waysIn } from '../../../worker/maze/grid.js';
import type { Maze } from '../../../worker/maze/maze.js';
import type { Topology } from '../../../worker/maze/topology.js';
import { DONE, ON_PATH } from '../../playback/board.js';
import { geometryOf } from '../../render/geometry.js';
import { wayFacing } from '../../render/pointing.js';
import { distance, type Point } from '../../render/points.js';

/** A player's way through a maze, trailing a thread that winds back over any retreat. */
export class Walk {
  /** The maze as a board, with the explored cells done and the thread on the path. */
  readonly cells: Uint8Array;
  readonly thread: number[] = [];
  /** Every move made, as a way. */
  readonly moves: number[] = [];
  explored = 0;
  /** Of every move made, retreats included. */
  cost = 0;
  readonly topology: Topology;

  constructor(
    readonly maze: Maze,
    moves: Iterable<number> = [],
    readonly diagonals: Diagonals = 'none',
  ) {
    this.topology = movesOn(maze, diagonals);
    this.cells = maze.walls.slice();
    this.enter(maze.start);
    // Moves made under other rules hold only up to the first that these forbid.
    for (const way of moves) if (!this.move(way)) break;
  }

  get cell(): number {
    return this.thread[this.thread.length - 1];
  }

  get solved(): boolean {
    return this.maze.goals.includes(this.cell);
  }

  /** Whether the fewest moves may not be the cheapest. */
  get isWeighted(): boolean {
    return this.maze.costs !== undefined || this.diagonals !== 'none';
  }

  get exits(): number {
    return this.topology.exits(this.cells, this.cell);
  }

  /** Takes the open way that an arrow key points along. Diagonals have keys of their own. */
  steer(arrow: Point): boolean {
    return this.move(
      wayFacing(this.maze, this.cell, arrow, isSquare(this.maze) ? this.exits & ALL_WALLS : this.exits),
    );
  }

  /** Returns whether the move could be made. */
  move(way: number): boolean {
    if (this.solved || !hasWay(this.exits, way)) return false;
    this.moves.push(way);
    this.enter(this.topology.follow(this.cell, way));
    this.cost += lengthsIn(this.topology)[way] * (this.maze.costs?.[this.cell] ?? 1);
    return true;
  }

  /** Heads for a cell for as long as some open way leads nearer. It finds no way round a wall: that is the player's job. */
  approach(target: number): void {
    const geometry = geometryOf(this.maze);
    const away = (cell: number) => distance(geometry.centre(cell), geometry.centre(target));
    const awayAfter = (way: number) => away(this.topology.follow(this.cell, way));
    for (let moved = true; moved;) {
      const nearer = waysIn(this.exits).filter((way) => awayAfter(way) < away(this.cell));
      moved = nearer.length > 0 && this.move(nearer.reduce((a, b) => (awayAfter(b) < awayAfter(a) ? b : a)));
    }
  }

  private enter(cell: number): void {
    if (!(this.cells[cell] & DONE)) this.explored++;
    if (this.cells[cell] & ON_PATH) {
      for (const wound of this.thread.splice(this.thread.lastIndexOf(cell) + 1))
        this.cells[wound] &= ~ON_PATH;
    } else {
      this.thread.push(cell);
      this.cells[cell] |= DONE | ON_PATH;
    }
  }
}
