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

/** The operations that record an entry with a way back, and one without. */
export type Adding = readonly [withWay: number, withoutWay: number];
export const MARKED: Adding = [ADD, START];
export const UNMARKED: Adding = [ADD_UNMARKED, START_UNMARKED];
export const FROM_GOALS: Adding = [ADD_FAR, START_FAR];
export const CARVED: Adding = [CARVE_ADD, START];

export interface Frontier {
  readonly isEmpty: boolean;
  /** The cell that would be taken now. */
  readonly next: number;
  /** The way back of the entry that was taken last. */
  readonly wayBack: number;
  add(cell: number, wayBack?: number): void;
  take(): number;
  discard(): void;
}

/** Last in, first out. It shares no code with the queue, so that V8 compiles each for itself. */
export class Stack implements Frontier {
  wayBack = NO_WAY;
  private readonly entries = new CellList();

  constructor(
    private readonly steps: StepWriter,
    private readonly adding = MARKED,
  ) {}

  get isEmpty(): boolean {
    return this.entries.length === 0;
  }

  get next(): number {
    return cellOf(this.entries.top);
  }

  add(cell: number, wayBack = NO_WAY): void {
    this.entries.push((wayBack << 24) | cell);
    this.steps.record(this.adding[wayBack >> 3], cell, wayBack);
  }

  take(): number {
    const entry = this.entries.pop();
    this.wayBack = entry >> 24;
    this.steps.record(REMOVE, cellOf(entry), NO_WAY);
    return cellOf(entry);
  }

  discard(): void {
    this.steps.record(DISCARD, cellOf(this.entries.pop()));
  }

  /** Takes the top off, and goes back to the cell that it was reached from. */
  backtrack(): void {
    const entry = this.entries.pop();
    this.steps.record(REMOVE, cellOf(entry), entry >> 24);
  }
}

/** First in, first out, in a ring that doubles when it is full. */
export class Queue implements Frontier {
  wayBack = NO_WAY;
  length = 0;
  private ring = new Int32Array(16);
  private mask = 15;
  private front = 0;

  constructor(
    private readonly steps: StepWriter,
    private readonly adding = MARKED,
  ) {}

  get isEmpty(): boolean {
    return this.length === 0;
  }

  get next(): number {
    return cellOf(this.ring[this.front]);
  }

  add(cell: number, wayBack = NO_WAY): void {
    if (this.length > this.mask) this.grow();
    this.ring[(this.front + this.length++) & this.mask] = (wayBack << 24) | cell;
    this.steps.record(this.adding[wayBack >> 3], cell, wayBack);
  }

  take(): number {
    const entry = this.shift();
    this.wayBack = entry >> 24;
    this.steps.record(REMOVE, cellOf(entry), NO_WAY);
    return cellOf(entry);
  }

  discard(): void {
    this.steps.record(DISCARD, cellOf(this.shift()));
  }

  private shift(): number {
    const entry = this.ring[this.front];
    this.front = (this.front + 1) & this.mask;
    this.length--;
    return entry;
  }

  private grow(): void {
    const { ring, front } = this;
    this.ring = new Int32Array(2 * ring.length);
    this.ring.set(ring.subarray(front));
    this.ring.set(ring.subarray(0, front), ring.length - front);
    this.front = 0;
    this.mask = this.ring.length - 1;
  }
}

for (const Kind of [Stack, Queue]) keepCompiled(new Kind(new StepWriter({ batchSteps: 1 })));
