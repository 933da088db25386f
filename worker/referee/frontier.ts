/** The referee's stack, queue and priority queue. */
import { slackAt } from '../maze/costs.js';

export interface Entry {
  readonly cell: number;
  /** The entry that it was reached from. */
  readonly from?: Entry;
  readonly cost: number;
  /** In a priority queue the lowest key comes out first, then the lowest `tie`, then the oldest. */
  readonly key: number;
  tie: number;
  readonly age: number;
}

export interface EntryFrontier {
  /** The entry that would come out now. */
  readonly next: Entry | undefined;
  /** A stack from its bottom, and a queue from its front. */
  readonly entries: Entry[];
  add(entry: Entry): void;
  removeNext(): void;
}

export class EntryStack implements EntryFrontier {
  readonly entries: Entry[] = [];

  get next(): Entry | undefined {
    return this.entries.at(-1);
  }

  add(entry: Entry): void {
    this.entries.push(entry);
  }

  removeNext(): void {
    this.entries.pop();
  }
}

export class EntryQueue implements EntryFrontier {
  private readonly all: Entry[] = [];
  private front = 0;

  get next(): Entry | undefined {
    return this.all.at(this.front);
  }

  get entries(): Entry[] {
    return this.all.slice(this.front);
  }

  add(entry: Entry): void {
    this.all.push(entry);
  }

  removeNext(): void {
    this.front++;
  }
}

export const areTied = (a: Entry, b: Entry): boolean => Math.abs(a.key - b.key) <= slackAt(Math.abs(a.key));

const compare = (a: Entry, b: Entry) => (areTied(a, b) ? a.tie - b.tie || a.age - b.age : a.key - b.key);

/** A binary heap. */
export class EntryHeap implements EntryFrontier {
  private readonly heap: Entry[] = [];

  get next(): Entry | undefined {
    return this.heap.at(0);
  }

  get entries(): Entry[] {
    return this.heap.toSorted(compare);
  }

  add(entry: Entry): void {
    const { heap } = this;
    let hole = heap.length;
    for (; hole > 0 && compare(entry, heap[(hole - 1) >> 1]) < 0; hole = (hole - 1) >> 1)
      heap[hole] = heap[(hole - 1) >> 1];
    heap[hole] = entry;
  }

  removeNext(): void {
    const { heap } = this;
    const last = heap.pop();
    if (!last || heap.length === 0) return;
    let hole = 0;
    for (let child = 1; child < heap.length; child = 2 * hole + 1) {
      if (child + 1 < heap.length && compare(heap[child + 1], heap[child]) < 0) child++;
      if (compare(last, heap[child]) <= 0) break;
      heap[hole] = heap[child];
      hole = child;
    }
    heap[hole] = last;
  }
}
