import { CellList } from '../../worker/maze/cell-list.js';
import { cellOf, opOf, RESTART } from '../../worker/steps/step.js';
import { JOINING_OPS, LEAVING_OPS, UNMARKED_OPS } from './board.js';
import type { Cursor } from './cursor.js';
import { Profile } from './profile.js';
import type { Recording } from './recording.js';
import { LIVELY_STEPS, PLAY_SECONDS, type Timeline } from './timeline.js';

/** One solver's finished search, measured. */
export interface Lane {
  readonly cursor: Cursor;
  /** The position at which each cell in turn was marked. */
  readonly markedAt: Uint32Array;
  /** The most that the frontier had held by then. */
  readonly largestAt: Uint32Array;
  /** The frontier's size over the cells marked. */
  readonly profile: Profile;
}

/** By operation. */
const ENTRIES_GAINED = Int8Array.from(
  { length: 256 },
  (_, op) => Number(JOINING_OPS.includes(op)) - Number(LEAVING_OPS.includes(op)),
);
const MARKS = Uint8Array.from({ length: 256 }, (_, op) =>
  Number(!UNMARKED_OPS.includes(op) && !LEAVING_OPS.includes(op) && op !== RESTART),
);

function measure(recording: Recording): Omit<Lane, 'cursor'> {
  const isMarked = new Uint8Array(recording.topology.cells);
  const markedAt = new CellList();
  const largestAt = new CellList();
  const profile = new Profile();
  let [position, frontier, largest] = [0, 0, 0];
  recording.forEachSpan(0, recording.length, ({ steps }, start, end) => {
    for (let index = start; index < end; index++) {
      const op = opOf(steps[index]);
      const cell = cellOf(steps[index]);
      position++;
      frontier = op === RESTART ? 0 : frontier + ENTRIES_GAINED[op];
      largest = Math.max(largest, frontier);
      if (MARKS[op] > isMarked[cell]) {
        markedAt.push(position);
        largestAt.push(largest);
        if (markedAt.length === profile.due) profile.add(frontier);
      }
      isMarked[cell] |= MARKS[op];
      if (op === RESTART) isMarked.fill(0);
    }
  });
  // Entries may still join after the last mark.
  largestAt.cells[Math.max(0, largestAt.length - 1)] = largest;
  return { markedAt: markedAt.view(), largestAt: largestAt.view(), profile };
}

/** Two searches side by side. At position n each has marked n cells, or has finished with fewer. */
export class Race implements Timeline {
  position = 0;
  readonly length: number;
  readonly lanes: readonly Lane[];
  readonly complete = true;
  readonly rewindable = true;

  constructor(cursors: readonly Cursor[]) {
    this.lanes = cursors.map((cursor) => ({ cursor, ...measure(cursor.recording) }));
    this.length = Math.max(...this.lanes.map(({ markedAt }) => markedAt.length));
  }

  get profiles(): Profile[] {
    return this.lanes.map(({ profile }) => profile);
  }

  get naturalSpeed(): number {
    return Math.max(LIVELY_STEPS / 2, this.length / PLAY_SECONDS);
  }

  seek(position: number): void {
    this.position = Math.max(0, Math.min(this.length, position));
    for (const { cursor, markedAt } of this.lanes) {
      cursor.seek(this.position >= markedAt.length ? Infinity : (markedAt[this.position - 1] ?? 0));
    }
  }

  move(count: number): void {
    this.seek(this.position + count);
  }

  /** A race's landmarks are its finishes. */
  moveToLandmark(): void {
    const finishes = this.lanes.map(({ markedAt }) => markedAt.length);
    this.seek(Math.min(...finishes.filter((finish) => finish > this.position)));
  }
}
