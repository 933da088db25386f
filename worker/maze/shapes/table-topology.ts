import { ALL_WALLS, BLOCKED_CELL, NO_CELL, NO_WAY, NO_WAYS } from '../grid.js';
import type { Topology } from '../topology.js';
import { firstFault } from './faults.js';

/** All that there is to say about a grid's cells. One with no sides is not there. It is asked once for each cell and way. */
export interface GridPlan extends Pick<Topology, 'cells' | 'ways' | 'distance' | 'sidesOf' | 'sharedSides'> {
  /** NO_CELL where there is none. */
  neighbour(cell: number, way: number): number;
  /** Which of a cell's four wall bits holds that wall, or 0 if the cell behind it does. */
  wallBit(cell: number, way: number): number;
}

/** A place for each way and for NO_WAY, which leads nowhere else. */
const STRIDE = NO_WAY + 1;

/** Any grid, by tables of fixed stride. They take 56 bytes a cell, which suits up to about a million cells. */
export class TableTopology implements Topology {
  readonly cells: number;
  readonly ways: number;
  private readonly inner: Uint8Array;
  private readonly next: Int32Array;
  private readonly backs: Uint8Array;
  private readonly bits: Uint8Array;
  private readonly room: Uint8Array;

  constructor(private readonly plan: GridPlan) {
    const { cells, ways } = plan;
    this.cells = cells;
    this.ways = ways;
    this.inner = new Uint8Array(cells);
    this.next = new Int32Array(cells * STRIDE);
    this.backs = new Uint8Array(cells * STRIDE);
    this.bits = new Uint8Array(cells * STRIDE);
    this.room = Uint8Array.from({ length: cells }, (_, cell) =>
      plan.sidesOf(cell) === NO_WAYS ? BLOCKED_CELL : ALL_WALLS,
    );
    for (let cell = 0; cell < cells; cell++) {
      this.next.fill(cell, cell * STRIDE, (cell + 1) * STRIDE);
      for (let way = 0; way < ways; way++) this.enter(cell, way);
    }
  }

  waysFrom(cell: number): number {
    return this.inner[cell];
  }

  sidesOf(cell: number): number {
    return this.plan.sidesOf(cell);
  }

  sharedSides(cell: number): readonly number[] | undefined {
    return this.plan.sharedSides?.(cell);
  }

  flippable(_walls: Uint8Array, cell: number): number {
    return this.inner[cell];
  }

  follow(cell: number, way: number): number {
    return this.next[cell * STRIDE + way];
  }

  back(cell: number, way: number): number {
    return this.backs[cell * STRIDE + way];
  }

  distance(from: number, to: number): number {
    return this.plan.distance(from, to);
  }

  exits(walls: Uint8Array, cell: number): number {
    const { next, backs, bits } = this;
    let closed = 0;
    for (let way = 0, at = cell * STRIDE; way < this.ways; way++, at++)
      if ((walls[cell] & bits[at]) | (walls[next[at]] & bits[next[at] * STRIDE + backs[at]]))
        closed |= 1 << way;
    return this.inner[cell] & ~closed;
  }

  flipWall(walls: Uint8Array, cell: number, way: number): void {
    const behind = this.follow(cell, way);
    walls[cell] ^= this.bits[cell * STRIDE + way];
    walls[behind] ^= this.bits[behind * STRIDE + this.back(cell, way)];
  }

  openRoom(): Uint8Array {
    return this.room.slice();
  }

  findFault(walls: Uint8Array): number {
    return firstFault(this, walls, this.room);
  }

  private enter(cell: number, way: number): void {
    const { plan } = this;
    const behind = plan.neighbour(cell, way);
    if (behind === NO_CELL) return;
    let back = 0;
    while (back < plan.ways && plan.neighbour(behind, back) !== cell) back++;
    if (back === plan.ways) throw new RangeError(`No way leads back from cell ${behind} to cell ${cell}.`);
    this.inner[cell] |= 1 << way;
    this.next[cell * STRIDE + way] = behind;
    this.backs[cell * STRIDE + way] = back;
    this.bits[cell * STRIDE + way] = plan.wallBit(cell, way);
    this.room[cell] &= ~plan.wallBit(cell, way);
  }
}
