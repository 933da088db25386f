import { MAX_COST } from '../../../worker/maze/costs.js';
import type { Endpoints } from '../../../worker/maze/endpoints.js';
import {
  ALL_WALLS,
  BLOCKED_CELL,
  gridOf,
  hasWay,
  isBlocked,
  NO_CELL,
  NO_WAYS,
  waysIn,
} from '../../../worker/maze/grid.js';
import type { GridId } from '../../../worker/maze/ids.js';
import type { Maze } from '../../../worker/maze/maze.js';
import { cellBeyond, topologyOf, type Topology } from '../../../worker/maze/topology.js';
import { sameWalls } from '../../../worker/maze/walls.js';
import { newCrossing, tunnelUnder, type Wall } from './crossings.js';

/** What to write back to reverse an edit: the cells it touched, and the endpoints. */
interface Patch extends Endpoints {
  cells: Map<number, number>;
  costs: Map<number, number>;
}

/** Why a change was not made. */
export type Refusal =
  | 'no-wall'
  | 'outer-wall'
  | 'wall-of-block'
  | 'wall-of-bridge'
  | 'no-room-to-cross'
  | 'block-on-endpoint'
  | 'endpoint-on-block'
  | 'last-goal'
  | 'cost-of-block'
  | 'no-cost';

/** A maze being edited. Changes gather until `commit` makes them one step of undo. It is valid after each change. */
export class Editor {
  readonly grid: GridId;
  readonly rows: number;
  readonly cols: number;
  readonly walls: Uint8Array;
  /** Made when the first cost is painted. */
  costs: Uint16Array | undefined;
  start: number;
  goals: readonly number[];
  /** Rises with every change. */
  revision = 0;
  /** Set by each change that cannot be made, for the caller to read and clear. */
  refusal: Refusal | undefined;
  private readonly topology: Topology;
  private open: Patch | undefined;
  private undos: Patch[] = [];
  private redos: Patch[] = [];

  constructor(readonly original: Maze) {
    this.topology = topologyOf(original);
    ({ grid: this.grid, rows: this.rows, cols: this.cols, start: this.start, goals: this.goals } = original);
    this.walls = original.walls.slice();
    this.costs = original.costs?.slice();
  }

  get canUndo(): boolean {
    return this.undos.length > 0;
  }

  get canRedo(): boolean {
    return this.redos.length > 0;
  }

  /** The maze as it stands. It keeps the recipe and the carving order only while they still make its walls. */
  toMaze(name?: string): Maze {
    const { start, goals, original } = this;
    if (!this.canUndo) return original;
    const walled = sameWalls(this, original) ? original : { ...gridOf(this), walls: this.walls.slice() };
    // What a block costs is kept for when it is cleared, but makes no maze a weighted one.
    const isWeighted = this.costs?.some((cost, cell) => cost !== 1 && !isBlocked(this.walls[cell]));
    return { ...walled, start, goals, name, costs: isWeighted ? this.costs?.slice() : undefined };
  }

  hasWall(cell: number, way: number): boolean {
    return !hasWay(this.topology.exits(this.walls, cell), way);
  }

  /** The outer wall, and the walls of a block, always stand. */
  setWall(cell: number, way: number, standing: boolean): void {
    if (!hasWay(this.topology.sidesOf(cell), way)) return this.refuse('no-wall');
    const other = cellBeyond(this.topology, cell, way);
    if (other === NO_CELL) return this.refuse('outer-wall');
    if (isBlocked(this.walls[cell]) || isBlocked(this.walls[other])) return this.refuse('wall-of-block');
    if (this.hasWall(cell, way) === standing) return;
    if (!hasWay(this.topology.flippable(this.walls, cell), way)) return this.refuse('wall-of-bridge');
    this.flip([cell, way]);
  }

  /** In a weave, sends a tunnel under a cell, or fills in the one that is there. */
  toggleCrossing(cell: number): void {
    const tunnel = tunnelUnder(this.topology, this.walls, cell);
    const flips = tunnel ? [tunnel] : newCrossing(this.topology, this.walls, cell);
    if (!flips) return this.refuse('no-room-to-cross');
    for (const wall of flips) this.flip(wall);
  }

  /** A cell that is cleared opens to all its open neighbours. A block takes away the crossings that it touches. */
  setBlock(cell: number, blocked: boolean): void {
    const { topology, walls } = this;
    const sides = waysIn(topology.waysFrom(cell) & topology.sidesOf(cell));
    if (isBlocked(walls[cell]) === blocked || topology.sidesOf(cell) === NO_WAYS) return;
    if (cell === this.start || this.goals.includes(cell)) return this.refuse('block-on-endpoint');
    if (!blocked) this.write(cell, ALL_WALLS);
    for (const touched of [cell, ...sides.map((way) => topology.follow(cell, way))])
      if (tunnelUnder(topology, walls, touched)) this.toggleCrossing(touched);
    for (const way of sides)
      if (!isBlocked(walls[topology.follow(cell, way)])) this.setWall(cell, way, blocked);
    if (blocked) this.write(cell, BLOCKED_CELL);
  }

  setCost(cell: number, cost: number): void {
    if (!Number.isInteger(cost) || cost < 0 || cost > MAX_COST) return this.refuse('no-cost');
    if (isBlocked(this.walls[cell])) return this.refuse('cost-of-block');
    const before = this.costs?.[cell] ?? 1;
    if (cost === before) return;
    const { costs } = this.touch();
    if (!costs.has(cell)) costs.set(cell, before);
    this.ownCosts()[cell] = cost;
  }

  moveStart(cell: number): void {
    if (isBlocked(this.walls[cell])) return this.refuse('endpoint-on-block');
    if (cell === this.start) return;
    this.touch();
    this.start = cell;
  }

  /** Moves one goal, or with none given, the last. */
  moveGoal(cell: number, from = this.goals.at(-1)): void {
    if (isBlocked(this.walls[cell])) return this.refuse('endpoint-on-block');
    if (this.goals.includes(cell)) return;
    this.touch();
    this.goals = [...this.goals.filter((goal) => goal !== from), cell];
  }

  /** Adds a goal, or removes one that is not the last. */
  toggleGoal(cell: number): void {
    const others = this.goals.filter((goal) => goal !== cell);
    if (isBlocked(this.walls[cell])) return this.refuse('endpoint-on-block');
    if (others.length === 0) return this.refuse('last-goal');
    this.touch();
    this.goals = others.length < this.goals.length ? others : [...others, cell];
  }

  /** Returns whether anything had changed. */
  commit(): boolean {
    if (!this.open) return false;
    this.undos.push(this.open);
    this.redos = [];
    this.open = undefined;
    return true;
  }

  rollBack(): void {
    if (this.open) this.apply(this.open);
    this.open = undefined;
  }

  undo(): boolean {
    return this.replay(this.undos, this.redos);
  }

  redo(): boolean {
    return this.replay(this.redos, this.undos);
  }

  private ownCosts(): Uint16Array {
    return (this.costs ??= new Uint16Array(this.walls.length).fill(1));
  }

  private refuse(reason: Refusal): void {
    this.refusal = reason;
  }

  private replay(from: Patch[], to: Patch[]): boolean {
    this.rollBack();
    const patch = from.pop();
    if (patch) to.push(this.apply(patch));
    return patch !== undefined;
  }

  /** Applies a patch, and returns its reverse. */
  private apply({ cells, costs, start, goals }: Patch): Patch {
    const reverse: Patch = { cells: new Map(), costs: new Map(), start: this.start, goals: this.goals };
    for (const [cell, bits] of cells) {
      reverse.cells.set(cell, this.walls[cell]);
      this.walls[cell] = bits;
    }
    for (const [cell, cost] of costs) {
      reverse.costs.set(cell, this.ownCosts()[cell]);
      this.ownCosts()[cell] = cost;
    }
    Object.assign(this, { start, goals });
    this.revision++;
    return reverse;
  }

  private touch(): Patch {
    this.revision++;
    return (this.open ??= { cells: new Map(), costs: new Map(), start: this.start, goals: this.goals });
  }

  private remember(cell: number): void {
    const { cells } = this.touch();
    if (!cells.has(cell)) cells.set(cell, this.walls[cell]);
  }

  private flip([cell, way]: Wall): void {
    this.remember(cell);
    this.remember(this.topology.follow(cell, way));
    this.topology.flipWall(this.walls, cell, way);
  }

  private write(cell: number, bits: number): void {
    this.remember(cell);
    this.walls[cell] = bits;
  }
}
