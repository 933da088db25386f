/** The stack and the queue. They record their own steps. An entry is a cell and its way back, and a cell may have several. */
import { CellList } from '../maze/cell-list.js';
import { NO_WAY } from '../maze/grid.js';
import { keepCompiled } from '../maze/specimens.js';
import {
  ADD,
  ADD_FAR,
  ADD_UNMARKED,
  CARVE_ADD,
  cellOf,
  DISCARD,
  REMOVE,
  START,
  START_FAR,
  START_UNMARKED,
} from './step.js';
import { StepWriter } from './writer.js';

/** The operations that record a first entry, and any other. */
export type Adding = readonly [first: number, later: number];
export const MARKED: Adding = [START, ADD];
export const UNMARKED: Adding = [START_UNMARKED, ADD_UNMARKED];
export const FROM_GOALS: Adding = [START_FAR, ADD_FAR];
export const CARVED: Adding = [START, CARVE_ADD];

export abstract class Frontier {
  /** The way back of the entry that left last. */
  wayBack = NO_WAY;
  protected readonly entries = new CellList();
  private readonly firstOp: number;
  private readonly laterOp: number;

  constructor(
    protected readonly steps: StepWriter,
    adding = MARKED,
  ) {
    this.firstOp = adding[0];
    this.laterOp = adding[1];
  }

  abstract get length(): number;
  /** The cell that would be taken now. */
  abstract get next(): number;
  protected abstract shift(): number;

  get isEmpty(): boolean {
    return this.length === 0;
  }

  add(cell: number, wayBack = NO_WAY): void {
    this.entries.push((wayBack << 24) | cell);
    this.steps.record(wayBack === NO_WAY ? this.firstOp : this.laterOp, cell, wayBack);
  }

  take(op = REMOVE): number {
    const entry = this.shift();
    this.wayBack = entry >>> 24;
    this.steps.record(op, cellOf(entry));
    return cellOf(entry);
  }

  discard(): void {
    this.take(DISCARD);
  }
}

/** Last in, first out. */
export class Stack extends Frontier {
  get length(): number {
    return this.entries.length;
  }

  get next(): number {
    return cellOf(this.entries.top);
  }

  /** Takes the top off, and goes back to the cell that it was reached from. */
  backtrack(): void {
    const entry = this.shift();
    this.steps.record(REMOVE, cellOf(entry), entry >>> 24);
  }

  protected shift(): number {
    return this.entries.pop();
  }
}

/** The entries that have left a queue are cleared away once they are this many, and most of it. */
const SPENT_ENTRIES = 512;

/** First in, first out. */
export class Queue extends Frontier {
  private front = 0;

  get length(): number {
    return this.entries.length - this.front;
  }

  get next(): number {
    return cellOf(this.entries.cells[this.front]);
  }

  protected shift(): number {
    if (this.front >= SPENT_ENTRIES && this.front > 4 * this.length) this.closeUp();
    return this.entries.cells[this.front++];
  }

  private closeUp(): void {
    const { entries, front } = this;
    entries.cells.copyWithin(0, front, entries.length);
    entries.length -= front;
    this.front = 0;
  }
}

for (const Kind of [Stack, Queue]) keepCompiled(new Kind(new StepWriter({ batchSteps: 1 })));
