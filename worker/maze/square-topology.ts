import { ALL_WALLS, colOf, rowOf, type Size } from './grid.js';
import { keepCompiled } from './specimens.js';
import { findSquareFault } from './square-faults.js';
import { offsetsFor, openWalls, opposite, outerSides, wallBit } from './square.js';
import type { Topology } from './topology.js';

/** The square grid, by arithmetic. Both cells of a wall have its bit. */
export class SquareTopology implements Topology, Size {
  readonly rows: number;
  readonly cols: number;
  readonly cells: number;
  readonly ways = 4;
  private readonly offsets: Int32Array;

  constructor({ rows, cols }: Size) {
    this.rows = rows;
    this.cols = cols;
    this.cells = rows * cols;
    this.offsets = offsetsFor(cols);
  }

  waysFrom(cell: number): number {
    return ALL_WALLS ^ outerSides(this, cell);
  }

  sidesOf(): number {
    return ALL_WALLS;
  }

  flippable(_walls: Uint8Array, cell: number): number {
    return this.waysFrom(cell);
  }

  follow(cell: number, way: number): number {
    return cell + this.offsets[way];
  }

  back(_cell: number, way: number): number {
    return opposite(way);
  }

  distance(from: number, to: number): number {
    return Math.abs(rowOf(this, from) - rowOf(this, to)) + Math.abs(colOf(this, from) - colOf(this, to));
  }

  exits(walls: Uint8Array, cell: number): number {
    return ~walls[cell] & ALL_WALLS;
  }

  flipWall(walls: Uint8Array, cell: number, way: number): void {
    walls[cell] ^= wallBit(way);
    walls[cell + this.offsets[way]] ^= wallBit(opposite(way));
  }

  openRoom(): Uint8Array {
    return openWalls(this);
  }

  findFault(walls: Uint8Array): number {
    return findSquareFault({ rows: this.rows, cols: this.cols, walls });
  }
}

keepCompiled(new SquareTopology({ rows: 1, cols: 1 }));
