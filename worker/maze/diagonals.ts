/** Moves across the corners of a square grid. They are ways 4 to 7, so the four straight ways keep their numbers. */
import { ALL_WALLS, BLOCKED, colOf, isSquare, onceForEachGrid, rowOf, type Grid, type Size } from './grid.js';
import { keepCompiled } from './specimens.js';
import { SquareTopology } from './square-topology.js';
import { offsetsFor, opposite, outerSides } from './square.js';
import { topologyOf, type Topology } from './topology.js';

/** `clear` needs both ways round a corner to be open. `any` also slips past and between blocks. */
export const DIAGONALS = ['none', 'clear', 'any'] as const;
export type Diagonals = (typeof DIAGONALS)[number];

/** A grid, with the moves that are allowed on it. */
export interface Moves extends Grid {
  readonly diagonals?: Diagonals;
}

/** For a set of straight ways, the diagonals that lie between two of them. */
const BETWEEN = Uint8Array.from({ length: 16 }, (_, ways) => (ways & ((ways >> 1) | (ways << 3)) & 15) << 4);

class DiagonalTopology implements Topology, Size {
  readonly rows: number;
  readonly cols: number;
  readonly cells: number;
  readonly ways = 8;
  private readonly offsets: Int32Array;
  private readonly straight: SquareTopology;

  constructor(
    size: Size,
    private readonly slips: boolean,
  ) {
    this.straight = new SquareTopology(size);
    this.rows = size.rows;
    this.cols = size.cols;
    this.cells = this.straight.cells;
    this.offsets = offsetsFor(size.cols);
  }

  waysFrom(cell: number): number {
    const ways = ALL_WALLS ^ outerSides(this, cell);
    return ways | BETWEEN[ways];
  }

  sidesOf(): number {
    return ALL_WALLS;
  }

  flippable(_walls: Uint8Array, cell: number): number {
    return this.straight.waysFrom(cell);
  }

  follow(cell: number, way: number): number {
    return cell + this.offsets[way];
  }

  back(_cell: number, way: number): number {
    return opposite(way);
  }

  distance(from: number, to: number): number {
    return Math.max(
      Math.abs(rowOf(this, from) - rowOf(this, to)),
      Math.abs(colOf(this, from) - colOf(this, to)),
    );
  }

  exits(walls: Uint8Array, cell: number): number {
    const { cols } = this;
    const open = ~walls[cell] & ALL_WALLS;
    if (this.slips) return open | this.slipsFrom(walls, cell);
    // The cell across a corner must be open towards it too.
    let corners = BETWEEN[open];
    if (corners & 16 && walls[cell - cols + 1] & 12) corners ^= 16;
    if (corners & 32 && walls[cell + cols + 1] & 9) corners ^= 32;
    if (corners & 64 && walls[cell + cols - 1] & 3) corners ^= 64;
    if (corners & 128 && walls[cell - cols - 1] & 6) corners ^= 128;
    return open | corners;
  }

  flipWall(walls: Uint8Array, cell: number, way: number): void {
    this.straight.flipWall(walls, cell, way);
  }

  openRoom(): Uint8Array {
    return this.straight.openRoom();
  }

  findFault(walls: Uint8Array): number {
    return this.straight.findFault(walls);
  }

  private slipsFrom(walls: Uint8Array, cell: number): number {
    const { offsets } = this;
    if (walls[cell] & BLOCKED) return 0;
    let corners = this.waysFrom(cell) & ~ALL_WALLS;
    for (let first = 0; first < 4; first++) {
      const corner = 16 << first;
      if (!(corners & corner)) continue;
      const second = (first + 1) & 3;
      if (
        walls[cell + offsets[first + 4]] & BLOCKED ||
        this.barsWayRound(walls, cell + offsets[first], first, second) ||
        this.barsWayRound(walls, cell + offsets[second], second, first)
      )
        corners ^= corner;
    }
    return corners;
  }

  /** Whether a thin wall stands on either side of the cell beside a corner. */
  private barsWayRound(walls: Uint8Array, beside: number, wayIn: number, wayOut: number): boolean {
    return walls[beside] < BLOCKED && (walls[beside] & ((1 << opposite(wayIn)) | (1 << wayOut))) !== 0;
  }
}

const WITH = {
  clear: onceForEachGrid((grid) => new DiagonalTopology(grid, false)),
  any: onceForEachGrid((grid) => new DiagonalTopology(grid, true)),
};

export const movesOn = (grid: Moves, diagonals = grid.diagonals ?? 'none'): Topology =>
  diagonals === 'none' || !isSquare(grid) ? topologyOf(grid) : WITH[diagonals](grid);

/** The length of a move, by way. */
export const lengthsIn = (topology: Topology): Float64Array =>
  topology instanceof DiagonalTopology ? ACROSS : EVEN;
const EVEN = new Float64Array(8).fill(1);
const ACROSS = EVEN.slice().fill(Math.SQRT2, 4);

keepCompiled(new DiagonalTopology({ rows: 1, cols: 1 }, false));
