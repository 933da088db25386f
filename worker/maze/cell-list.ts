import { keepCompiled } from './specimens.js';

const LONG = 1024;

/** A list of cells, or of other 32-bit words, that grows as it must. Used from its end, it is a stack. */
export class CellList {
  /** At first as many as V8 keeps on its own heap, where an array costs next to nothing to make. */
  cells = new Uint32Array(16);
  length = 0;

  /** @param expected Once the list is long, it makes room for this many in one go. */
  constructor(private readonly expected = 0) {}

  get top(): number {
    return this.cells[this.length - 1];
  }

  push(cell: number): void {
    if (this.length === this.cells.length) this.reserve(1);
    this.cells[this.length++] = cell;
  }

  pop(): number {
    return this.cells[--this.length];
  }

  /** Makes room for this many more. */
  reserve(count: number): void {
    const { cells, length } = this;
    if (length + count <= cells.length) return;
    this.cells = new Uint32Array(Math.max(length + count, 4 * length, length < LONG ? LONG : this.expected));
    this.cells.set(cells.subarray(0, length));
  }

  /** The cells so far, as a view and not a copy. */
  view(): Uint32Array {
    return this.cells.subarray(0, this.length);
  }
}

/** A byte a cell: 1 for the cells listed. */
export function flagsOf(cellCount: number, cells: Iterable<number>): Uint8Array {
  const flags = new Uint8Array(cellCount);
  for (const cell of cells) flags[cell] = 1;
  return flags;
}

const specimen = new CellList();
// Compiled code that took `cells` for a constant would be thrown away when a list first grows.
specimen.reserve(17);
keepCompiled(specimen);
