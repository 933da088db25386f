import { BLOCKED_CELL, isBlocked, NO_WAYS, waysIn, type Grid } from '../maze/grid.js';
import type { Random } from '../maze/random.js';
import { keepCompiled } from '../maze/specimens.js';
import { topologyOf, type Topology } from '../maze/topology.js';
import { closedWalls } from '../maze/walls.js';

/** A maze being carved: every wall stands at first, and cells join it one by one. */
export class Carving {
  readonly rows: number;
  readonly cols: number;
  readonly cells: number;
  /** How many cells are there to be carved. */
  readonly count: number;
  readonly topology: Topology;
  readonly walls: Uint8Array;
  private readonly joined: Uint8Array;
  /** For each cell, the set of ways that lead to cells not yet in the maze. */
  private readonly fresh: Uint8Array;

  /** For each cell, the set of all its ways. Looking them up beats working them out. */
  private readonly ways: Uint8Array;

  constructor(grid: Grid, mask?: Uint8Array) {
    this.rows = grid.rows;
    this.cols = grid.cols;
    this.topology = topologyOf(grid);
    this.cells = this.topology.cells;
    this.walls = closedWalls(grid, mask);
    this.joined = new Uint8Array(this.cells);
    this.ways = waysOfEachCell(this.topology);
    this.fresh = this.ways.slice();
    let count = this.cells;
    for (let cell = 0; (cell = this.walls.indexOf(BLOCKED_CELL, cell)) >= 0; cell++, count--)
      this.setAside(cell);
    this.count = count;
  }

  /** No way leads to the cell any more, and no scan stops at it. */
  setAside(cell: number): void {
    const { topology, ways, fresh } = this;
    for (const way of waysIn(ways[cell])) {
      const next = topology.follow(cell, way);
      fresh[next] &= ways[next] &= ~(1 << topology.back(cell, way));
    }
    ways[cell] = fresh[cell] = NO_WAYS;
    this.joined[cell] = 1;
  }

  randomCell(random: Random): number {
    for (;;) {
      const cell = random.below(this.cells);
      if (!isBlocked(this.walls[cell])) return cell;
    }
  }

  has(cell: number): boolean {
    return this.joined[cell] === 1;
  }

  add(cell: number): void {
    const { topology, fresh } = this;
    this.joined[cell] = 1;
    for (let ways = this.ways[cell], way = 0; ways !== 0; ways >>= 1, way++)
      if (ways & 1) fresh[topology.follow(cell, way)] ^= 1 << topology.back(cell, way);
  }

  /** Knocks down the wall between a cell of the maze and a new one, and returns the new one. */
  carve(cell: number, way: number): number {
    const next = this.topology.follow(cell, way);
    this.topology.flipWall(this.walls, cell, way);
    this.add(next);
    return next;
  }

  /** The same from the other side: a new cell opens into the maze. */
  join(cell: number, way: number): void {
    this.topology.flipWall(this.walls, cell, way);
    this.add(cell);
  }

  follow(cell: number, way: number): number {
    return this.topology.follow(cell, way);
  }

  back(cell: number, way: number): number {
    return this.topology.back(cell, way);
  }

  waysFrom(cell: number): number {
    return this.ways[cell];
  }

  waysIntoMaze(cell: number): number {
    return this.ways[cell] ^ this.fresh[cell];
  }

  waysToNewCells(cell: number): number {
    return this.fresh[cell];
  }
}

function waysOfEachCell(topology: Topology): Uint8Array {
  const room = topology.openRoom();
  const ways = new Uint8Array(room.length);
  for (let cell = 0; cell < room.length; cell++) ways[cell] = topology.exits(room, cell);
  return ways;
}

keepCompiled(new Carving({ grid: 'square', rows: 1, cols: 1 }));
