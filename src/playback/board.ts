import { ALL_WALLS, BLOCKED } from '../../worker/maze/grid.js';
import type { Topology } from '../../worker/maze/topology.js';
import * as Step from '../../worker/steps/step.js';
import { CARVE, cellOf, changesWall, JOIN, opOf, RESTART, wayOf } from '../../worker/steps/step.js';

/** A board's byte is the maze's byte, with the cell's state in bits 4 and 5 and "on the path" in bit 6. */
export const UNTOUCHED = 0;
export const FRONTIER = 16;
export const DONE = 32;
export const FILLED = 48;
export const STATE_BITS = 48;
export const ON_PATH = 64;

export const UNMARKED_OPS: readonly number[] = [Step.START_UNMARKED, Step.ADD_UNMARKED];
/** Each of these makes one entry in the structure, and each of the next takes one out. */
export const JOINING_OPS: readonly number[] = [
  Step.START,
  Step.ADD,
  Step.START_FAR,
  Step.ADD_FAR,
  Step.CARVE_ADD,
  Step.UPDATE,
  ...UNMARKED_OPS,
];
export const LEAVING_OPS: readonly number[] = [Step.REMOVE, Step.END_WAVE, Step.DISCARD];
export const WALKING_OPS: readonly number[] = [
  Step.TURN_TO_HAND,
  Step.GO_STRAIGHT,
  Step.TURN_FROM_HAND,
  Step.TURN_BACK,
];

/** Each operation's effect on its cell, as the bits to clear and the bits to set. */
const CLEARS = new Uint8Array(256);
const SETS = new Uint8Array(256);
for (const [state, ops] of [
  [FRONTIER, JOINING_OPS],
  [DONE, [Step.REMOVE, Step.END_WAVE, CARVE, JOIN, Step.BEGIN, Step.SET_OUT, ...WALKING_OPS]],
  [FILLED, [Step.FILL]],
  [UNTOUCHED, [Step.ERASE]],
] as const) {
  for (const op of ops) [CLEARS[op], SETS[op]] = [STATE_BITS, state];
}
SETS[Step.TRACE] = ON_PATH;

/** Not a step of its own: a carve also finishes the untouched cell behind its wall. It is tallied under this. */
const REACHED = 255;
[CLEARS[REACHED], SETS[REACHED]] = [STATE_BITS, DONE];

const STATE_OPS = [...CLEARS.keys()].filter((op) => CLEARS[op] !== 0);
const STATES = [UNTOUCHED, FRONTIER, DONE, FILLED];
const slotOf = (op: number, bits: number): number => (op << 2) | ((bits & STATE_BITS) >> 4);

/** Steps this many cells apart are taken to land all over the board. */
const SCATTERED = 10_000;
/** As many steps as touch no more memory than the processor's nearest cache holds. */
const STEPS_A_BLOCK = 256;

/** What the maze looks like after some number of steps. Steps apply forwards only. */
export class Board {
  /** The steps applied so far. */
  position = 0;
  /** What `prefetch` read. Only keeping it stops the compiler from dropping the reads. */
  prefetched = 0;

  /** How often each operation met a cell in each state. Every count follows from it, at one addition a step. */
  private readonly tally = new Int32Array(256 * STATES.length);

  constructor(
    private readonly topology: Topology,
    readonly cells: Uint8Array,
  ) {}

  get marked(): number {
    return this.count(Step.MARK) - this.gainOf(UNTOUCHED) - this.meetings(UNMARKED_OPS, UNTOUCHED);
  }

  /** The entries in the structure. A cell that has several changes state only with its first. */
  get frontier(): number {
    const laterTakings = this.meetings([Step.REMOVE], DONE) + this.count(Step.DISCARD);
    return this.gainOf(FRONTIER) + this.meetings(JOINING_OPS, FRONTIER) - laterTakings;
  }

  /** How many steps, since the run last started again, were one of these operations. */
  count(...ops: number[]): number {
    return STATES.reduce((sum, state) => sum + this.meetings(ops, state), 0);
  }

  private meetings(ops: readonly number[], state: number): number {
    return ops.reduce((sum, op) => sum + this.tally[slotOf(op, state)], 0);
  }

  /** The cells that entered a state, less those that left it. */
  private gainOf(state: number): number {
    return this.count(...STATE_OPS.filter((op) => SETS[op] === state)) - this.meetings(STATE_OPS, state);
  }

  apply(steps: Int32Array, from = 0, to = steps.length): void {
    for (let start = from; start < to; start += STEPS_A_BLOCK) {
      const end = Math.min(to, start + STEPS_A_BLOCK);
      const isScattered =
        end - start > 1 && Math.abs(cellOf(steps[start]) - cellOf(steps[start + 1])) > SCATTERED;
      if (isScattered) this.prefetch(steps, start, end);
      this.applyBlock(steps, start, end);
    }
    this.position += to - from;
  }

  /** Steps that land all over a large board, as Kruskal's do, would each wait for memory. These reads wait together. */
  private prefetch(steps: Int32Array, from: number, to: number): void {
    const { cells, topology } = this;
    let bits = 0;
    for (let index = from; index < to; index++) {
      const cell = cellOf(steps[index]);
      bits |= cells[cell] | cells[topology.follow(cell, wayOf(steps[index]))];
    }
    this.prefetched = bits;
  }

  private applyBlock(steps: Int32Array, from: number, to: number): void {
    const { cells, tally, topology } = this;
    for (let index = from; index < to; index++) {
      const step = steps[index];
      const op = opOf(step);
      const cell = cellOf(step);
      const before = cells[cell];
      cells[cell] = (before & ~CLEARS[op]) | SETS[op];
      tally[slotOf(op, before)]++;
      if (!changesWall(op)) {
        if (op === RESTART) this.restart();
        continue;
      }
      // Only a standing wall falls and only a missing one is built, so either is a flip.
      topology.flipWall(cells, cell, wayOf(step));
      const behind = topology.follow(cell, wayOf(step));
      if ((op === CARVE || op === JOIN) && (cells[behind] & STATE_BITS) === UNTOUCHED) {
        cells[behind] |= DONE;
        tally[slotOf(REACHED, UNTOUCHED)]++;
      }
    }
  }

  private restart(): void {
    const { cells, tally } = this;
    const restarts = this.count(RESTART);
    for (let cell = 0; cell < cells.length; cell++) cells[cell] &= BLOCKED | ALL_WALLS;
    tally.fill(0)[slotOf(RESTART, UNTOUCHED)] = restarts;
  }

  copyFrom(other: Board): this {
    this.cells.set(other.cells);
    this.tally.set(other.tally);
    this.position = other.position;
    return this;
  }

  clone(): Board {
    return new Board(this.topology, new Uint8Array(this.cells.length)).copyFrom(this);
  }
}
