import { NO_WAY } from '../maze/grid.js';
import { keepCompiled } from '../maze/specimens.js';
import { ADD, REMOVE, START, UPDATE } from './step.js';
import { StepWriter } from './writer.js';

/** Keys this close are equal, so that rounding breaks no tie. */
const ROUNDING = 1e-7;
/** An entry is three numbers in a row: its key, its rank among equal keys, and its cell. */
const [RANK, CELL, ENTRY] = [1, 2, 3];
const [WAITING, TAKEN] = [1, 2];

/** A binary heap of cells, lowest key first, which records its own steps. Adding a cell again lowers its key. */
export class PriorityQueue {
  private heap = new Float64Array(64 * ENTRY);
  private length = 0;
  private rank = 0;
  private readonly rankStep: number;
  private readonly states: Uint8Array;

  constructor(
    private readonly steps: StepWriter,
    cells: number,
    ties: 'newest' | 'oldest',
  ) {
    this.rankStep = ties === 'newest' ? -1 : 1;
    this.states = new Uint8Array(cells);
  }

  get isEmpty(): boolean {
    // A lowered key leaves the old entry behind.
    while (this.length > 0 && this.states[this.heap[CELL]] === TAKEN) this.removeFirst();
    return this.length === 0;
  }

  add(cell: number, wayBack: number, key: number): void {
    this.steps.record(
      wayBack === NO_WAY ? START : this.states[cell] === WAITING ? UPDATE : ADD,
      cell,
      wayBack,
    );
    this.steps.label(key);
    this.states[cell] = WAITING;

    if (this.length * ENTRY === this.heap.length) this.grow();
    const rank = (this.rank += this.rankStep);
    let hole = this.length++;
    while (hole > 0 && !this.precedes((hole - 1) >> 1, key, rank)) hole = this.fill(hole, (hole - 1) >> 1);
    this.heap[hole * ENTRY] = key;
    this.heap[hole * ENTRY + RANK] = rank;
    this.heap[hole * ENTRY + CELL] = cell;
  }

  /** Only after `isEmpty` has said no. */
  take(): number {
    const cell = this.heap[CELL] | 0;
    this.removeFirst();
    this.states[cell] = TAKEN;
    this.steps.record(REMOVE, cell);
    return cell;
  }

  private removeFirst(): void {
    const { heap } = this;
    const last = --this.length;
    let hole = 0;
    for (let child = 1; child < last; child = 2 * hole + 1) {
      if (child + 1 < last && this.precedes(child + 1, heap[child * ENTRY], heap[child * ENTRY + RANK]))
        child++;
      if (this.precedes(last, heap[child * ENTRY], heap[child * ENTRY + RANK])) break;
      hole = this.fill(hole, child);
    }
    this.fill(hole, last);
  }

  private precedes(index: number, key: number, rank: number): boolean {
    const lead = key - this.heap[index * ENTRY];
    return lead > ROUNDING || (lead >= -ROUNDING && this.heap[index * ENTRY + RANK] < rank);
  }

  /** Moves an entry into the hole, and returns the hole that leaves. */
  private fill(hole: number, from: number): number {
    const { heap } = this;
    heap[hole * ENTRY] = heap[from * ENTRY];
    heap[hole * ENTRY + RANK] = heap[from * ENTRY + RANK];
    heap[hole * ENTRY + CELL] = heap[from * ENTRY + CELL];
    return from;
  }

  private grow(): void {
    const { heap } = this;
    this.heap = new Float64Array(heap.length * 2);
    this.heap.set(heap);
  }
}

keepCompiled(new PriorityQueue(new StepWriter({ batchSteps: 1 }), 0, 'newest'));
