import { CellList } from '../../worker/maze/cell-list.js';
import { cellOf, opOf, RESTART } from '../../worker/steps/step.js';
import { JOINING_OPS, LEAVING_OPS, UNMARKED_OPS } from './board.js';
import type { Cursor } from './cursor.js';
import type { Recording } from './recording.js';
import { LIVELY_STEPS, PLAY_SECONDS, type Timeline } from './timeline.js';

/** The largest maze that two solvers can race on. */
export const RACE_CELLS = 1_000_000;
const PLOT_POINTS = 240;

/** One solver's finished search, measured. */
export interface Lane {
  readonly cursor: Cursor;
  /** The position at which each cell in turn was marked. */
  readonly markedAt: Uint32Array;
  readonly largestFrontier: number;
  /** The frontier's largest size in each of a few hundred equal stretches of the steps. */
  readonly frontierPlot: readonly number[];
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
  const plot = new Int32Array(Math.min(PLOT_POINTS, recording.length));
  let [position, frontier] = [0, 0];
  recording.forEachSpan(0, recording.length, ({ steps }, start, end) => {
    for (let index = start; index < end; index++) {
      const op = opOf(steps[index]);
      const cell = cellOf(steps[index]);
      const point = Math.floor((position++ * plot.length) / recording.length);
      if (MARKS[op] > isMarked[cell]) markedAt.push(position);
      isMarked[cell] |= MARKS[op];
      if (op === RESTART) isMarked.fill(0);
      frontier = op === RESTART ? 0 : frontier + ENTRIES_GAINED[op];
      plot[point] = Math.max(plot[point], frontier);
    }
  });
  return { markedAt: markedAt.view(), largestFrontier: Math.max(...plot), frontierPlot: [...plot] };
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
