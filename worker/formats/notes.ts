import type { Note, Params, ParamsOf, Wording } from '../maze/errors.js';

/** A note names at most this many cells. It is even, so that no wall's pair is split. */
const MAX_NOTE_CELLS = 2000;

/** Makes the function that builds one module's notes, with each code's parameters type-checked. */
export function notesFrom<Table extends Wording>(wording: Table) {
  return <Code extends keyof Table & string>(
    code: Code,
    params: ParamsOf<Table[Code]>,
    cells?: number[],
  ): Note => ({
    code,
    message: wording[code](params as never),
    params: params as Params,
    ...(cells && { cells: cells.slice(0, MAX_NOTE_CELLS) }),
  });
}

/** Counts walls for a note, and keeps the first of them as pairs of cells. */
export class WallTally {
  count = 0;
  /** The line that the first wall is on. */
  firstIndex = 0;
  readonly cells: number[] = [];

  add(cell: number, other: number, index = 0): void {
    if (this.count++ === 0) this.firstIndex = index;
    if (this.cells.length < MAX_NOTE_CELLS) this.cells.push(cell, other);
  }
}
