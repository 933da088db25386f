import type { Grid } from '../maze/grid.js';
import { keepCompiled } from '../maze/specimens.js';
import { topologyOf, type Topology } from '../maze/topology.js';
import { closedWalls } from '../maze/walls.js';

/** A maze being carved: every wall stands at first, and cells join it one by one. */
export class Carving {
  readonly rows: number;
  readonly cols: number;
  readonly cells: number;
  readonly topology: Topology;
  readonly walls: Uint8Array;
  /** For each cell, the set of ways that lead to cells in the maze. The bit above them is for the cell itself. */
  private readonly joined: Uint16Array;

  constructor(grid: Grid) {
    this.rows = grid.rows;
    this.cols = grid.cols;
    this.topology = topologyOf(grid);
    this.cells = this.topology.cells;
    this.walls = closedWalls(grid);
    this.joined = new Uint16Array(this.cells);
  }

  has(cell: number): boolean {
    return this.joined[cell] > 255;
  }

  add(cell: number): void {
    const { topology, joined } = this;
    joined[cell] |= 256;
    for (let ways = topology.waysFrom(cell), way = 0; ways !== 0; ways >>= 1, way++)
      if (ways & 1) joined[topology.follow(cell, way)] |= 1 << topology.back(cell, way);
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
    return this.topology.waysFrom(cell);
  }

  waysIntoMaze(cell: number): number {
    return this.joined[cell] & 255;
  }

  waysToNewCells(cell: number): number {
    return this.waysFrom(cell) & ~this.joined[cell];
  }
}

keepCompiled(new Carving({ grid: 'square', rows: 1, cols: 1 }));
