import { ALL_WALLS, colOf, rowOf, type Size } from '../grid.js';
import { keepCompiled } from '../specimens.js';
import type { Topology } from '../topology.js';
import { firstFault } from './faults.js';

const [N, NE, SE, S, SW, NW] = [1, 2, 4, 8, 16, 32];
const ALL_SIDES = 63;
/** In `places`, beside the set of a cell's ways. It is also where an odd column's offsets begin. */
export const ODD = 64;
const BACK = Uint8Array.of(3, 4, 5, 0, 1, 2);

/**
 * Hexagons with flat tops, in columns, of which the odd ones sit half a cell lower. A cell's bits 1, 2 and 4 are its walls to
 * the north, north-east and south-east. It works by arithmetic, so it needs two bytes a cell.
 */
export class HexTopology implements Topology, Size {
  readonly rows: number;
  readonly cols: number;
  readonly cells: number;
  readonly ways = 6;
  readonly places: Uint8Array;
  /** What to add to a cell to go each way, by `(places[cell] & ODD) | way`. */
  readonly offsets = new Int32Array(2 * ODD);
  private readonly room: Uint8Array;

  constructor({ rows, cols }: Size) {
    [this.rows, this.cols, this.cells] = [rows, cols, rows * cols];
    this.offsets.set([-cols, 1 - cols, 1, cols, -1, -1 - cols]);
    this.offsets.set([-cols, 1, cols + 1, cols, cols - 1, -1], ODD);
    this.places = new Uint8Array(this.cells);
    for (let row = 0, cell = 0; row < rows; row++)
      for (let col = 0; col < cols; col++, cell++) {
        const isOdd = col % 2 === 1;
        const top = row > 0 ? 0 : isOdd ? N : N | NE | NW;
        const bottom = row < rows - 1 ? 0 : isOdd ? S | SE | SW : S;
        const outer = top | bottom | (col === 0 ? SW | NW : 0) | (col === cols - 1 ? NE | SE : 0);
        this.places[cell] = (ALL_SIDES ^ outer) | (isOdd ? ODD : 0);
      }
    this.room = this.places.map((ways) => ALL_WALLS & ~(ways & (N | NE | SE)));
  }

  waysFrom(cell: number): number {
    return this.places[cell] & ALL_SIDES;
  }

  sidesOf(): number {
    return ALL_SIDES;
  }

  flippable(_walls: Uint8Array, cell: number): number {
    return this.waysFrom(cell);
  }

  follow(cell: number, way: number): number {
    return cell + this.offsets[(this.places[cell] & ODD) | way];
  }

  back(_cell: number, way: number): number {
    return BACK[way];
  }

  distance(from: number, to: number): number {
    const halfRowOf = (cell: number) => 2 * rowOf(this, cell) + (colOf(this, cell) % 2);
    const across = Math.abs(colOf(this, from) - colOf(this, to));
    return across + Math.max(0, Math.abs(halfRowOf(from) - halfRowOf(to)) - across) / 2;
  }

  exits(walls: Uint8Array, cell: number): number {
    const { offsets } = this;
    const place = this.places[cell];
    const column = place & ODD;
    let open = ~walls[cell] & (N | NE | SE);
    if (place & S) open |= (~walls[cell + offsets[3]] & N) << 3;
    if (place & SW) open |= (~walls[cell + offsets[column | 4]] & NE) << 3;
    if (place & NW) open |= (~walls[cell + offsets[column | 5]] & SE) << 3;
    return open;
  }

  flipWall(walls: Uint8Array, cell: number, way: number): void {
    if (way < 3) walls[cell] ^= 1 << way;
    else walls[this.follow(cell, way)] ^= 1 << (way - 3);
  }

  openRoom(): Uint8Array {
    return this.room.slice();
  }

  findFault(walls: Uint8Array): number {
    return firstFault(this, walls, this.room);
  }
}

keepCompiled(new HexTopology({ rows: 1, cols: 1 }));
