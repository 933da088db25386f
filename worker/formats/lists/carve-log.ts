/** Watches a carve list for the faults that a student's generator makes. */
import { CellList } from '../../maze/cell-list.js';
import type { Note } from '../../maze/errors.js';
import { NO_CELL, type Size } from '../../maze/grid.js';
import { neighbour, WAYS } from '../../maze/square.js';
import { WallTally } from '../notes.js';
import { formatNote } from '../wording.js';

/** Replays carves as a depth-first backtracker, which leaves a cell only when all its neighbours are reached. */
class Backtracker {
  private readonly size: Size;
  private readonly reached: Uint8Array;
  private readonly stack: CellList;

  constructor(size: Size, first: number) {
    this.size = size;
    this.reached = new Uint8Array(size.rows * size.cols);
    this.stack = new CellList(this.reached.length);
    this.enter(first);
  }

  /** Makes the carve if it can. */
  accepts(a: number, b: number): boolean {
    if (this.reached[a] === this.reached[b]) return false;
    const [from, to] = this.reached[a] ? [a, b] : [b, a];
    while (this.stack.top !== from) {
      if (this.canGoOn(this.stack.top)) return false;
      this.stack.pop();
    }
    this.enter(to);
    return true;
  }

  private enter(cell: number): void {
    this.reached[cell] = 1;
    this.stack.push(cell);
  }

  private canGoOn(cell: number): boolean {
    for (const way of WAYS) {
      const next = neighbour(this.size, cell, way);
      if (next !== NO_CELL && !this.reached[next]) return true;
    }
    return false;
  }
}

/** A tally that remembers the line of its first wall. */
class LineTally extends WallTally {
  line = 0;

  addAt(line: number, cell: number, other: number): void {
    this.line ||= line;
    this.add(cell, other);
  }
}

export class CarveLog {
  private readonly size: Size;
  private readonly repeats = new LineTally();
  private readonly outers = new LineTally();
  private carves = 0;
  /** The first wall does not tell which of its cells came first, so both are tried. */
  private walkers: Backtracker[] = [];
  private jump: Note | null = null;

  constructor(size: Size) {
    this.size = size;
  }

  outer(line: number, cell: number): void {
    this.outers.addAt(line, cell, cell);
  }

  repeated(line: number, cell: number, other: number): void {
    this.repeats.addAt(line, cell, other);
  }

  carved(line: number, cell: number, other: number): void {
    if (this.carves++ === 0) this.walkers = [cell, other].map((first) => new Backtracker(this.size, first));
    if (this.jump) return;
    this.walkers = this.walkers.filter((walker) => walker.accepts(cell, other));
    if (this.walkers.length === 0) this.jump = formatNote('carve-jump', { line }, [cell, other]);
  }

  /** The cells whose outer wall the list knocks down, in reading order. */
  gaps(): number[] {
    return this.outers.cells.filter((_, at) => at % 2 === 0).sort((a, b) => a - b);
  }

  notes(): Note[] {
    const expected = this.size.rows * this.size.cols - 1;
    const notes =
      this.carves === expected ? [] : [formatNote('carve-count', { found: this.carves, expected })];
    for (const [code, { line, count, cells }] of [
      ['carve-repeated', this.repeats],
      ['carve-outer', this.outers],
    ] as const) {
      if (count > 0) notes.push(formatNote(code, { line, count }, cells));
    }
    return this.jump ? [...notes, this.jump] : notes;
  }
}
