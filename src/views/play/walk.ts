import { colOf, DOWN, hasWall, LEFT, neighbour, RIGHT, rowOf, UP } from '../../../worker/maze/grid.js';
import type { Maze } from '../../../worker/maze/maze.js';
import { DONE, ON_PATH } from '../../playback/board.js';

/** A player's way through a maze, trailing a thread that winds back over any retreat. */
export class Walk {
  /** The maze as a board, with the explored cells done and the thread on the path. */
  readonly cells: Uint8Array;
  readonly thread: number[] = [];
  /** Every move made, as a way. */
  readonly moves: number[] = [];
  explored = 0;

  constructor(
    readonly maze: Maze,
    moves: Iterable<number> = [],
  ) {
    this.cells = maze.walls.slice();
    this.enter(maze.start);
    for (const way of moves) this.move(way);
  }

  get cell(): number {
    return this.thread[this.thread.length - 1];
  }

  get solved(): boolean {
    return this.maze.goals.includes(this.cell);
  }

  /** Returns whether the move could be made. */
  move(way: number): boolean {
    if (this.solved || hasWall(this.cells[this.cell], way)) return false;
    this.moves.push(way);
    this.enter(neighbour(this.maze, this.cell, way));
    return true;
  }

  /** Heads for a cell for as long as some open way leads nearer. It finds no way round a wall: that is the player's job. */
  approach(target: number): void {
    for (let moved = true; moved;) {
      const down = rowOf(this.maze, target) - rowOf(this.maze, this.cell);
      const right = colOf(this.maze, target) - colOf(this.maze, this.cell);
      const vertical = () => down !== 0 && this.move(down > 0 ? DOWN : UP);
      const horizontal = () => right !== 0 && this.move(right > 0 ? RIGHT : LEFT);
      moved = Math.abs(down) > Math.abs(right) ? vertical() || horizontal() : horizontal() || vertical();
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
