import { isBlocked } from '../../../worker/maze/grid.js';
import { cellsBeside, wayTo } from '../../../worker/maze/topology.js';
import { records } from '../../../worker/steps/about.js';
import { ADD, ADD_UNMARKED, cellOf, opOf, wayOf } from '../../../worker/steps/step.js';
import type { Cursor } from '../../playback/cursor.js';

/** Why a pick is wrong. `from` is the cell that the search really works from next, which may have left the queue. */
export type Mistake = { pick: number; from: number; fromIsWaiting: boolean } & (
  | { kind: 'block' | 'marked' | 'out-of-reach' | 'elsewhere' | 'added' }
  | { kind: 'order'; pickedWay: number; rightWay: number }
  /** The pick is a neighbour of `via`, which has to wait its turn. */
  | { kind: 'turn'; via: number }
);

/** All that it takes to carry a quiz on. */
export interface QuizProgress {
  position: number;
  asked: number;
  rightFirstTime: number;
  /** The wrong pick for the question now open. */
  wrongPick?: number;
}

/** "You be the algorithm": a cursor that moves on only when the student names the next cell to be marked. */
export class Quiz {
  asked = 0;
  rightFirstTime = 0;
  mistake: Mistake | undefined;
  private question: { position: number; cell: number; wayBack: number } | undefined;

  constructor(
    readonly cursor: Cursor,
    { position, asked, rightFirstTime, wrongPick }: QuizProgress = {
      position: 1,
      asked: 0,
      rightFirstTime: 0,
    },
  ) {
    Object.assign(this, { asked, rightFirstTime });
    this.goTo(position);
    if (wrongPick !== undefined) this.pick(wrongPick);
  }

  get progress(): QuizProgress {
    const { cursor, asked, rightFirstTime, mistake } = this;
    return { position: cursor.position, asked, rightFirstTime, wrongPick: mistake?.pick };
  }

  get questions(): number {
    return this.cursor.recording.head.count(ADD, ADD_UNMARKED);
  }

  /** A search that marks a cell as it comes out is asked what goes in. */
  get marksLate(): boolean {
    return records(this.cursor.recording.about, ADD_UNMARKED);
  }

  get over(): boolean {
    return this.question === undefined;
  }

  pick(cell: number): void {
    if (!this.question) return;
    if (cell !== this.question.cell) {
      this.mistake = this.explain(cell, this.question);
      return;
    }
    if (!this.mistake) this.rightFirstTime++;
    this.reveal();
  }

  /** Answers the question for the student. */
  reveal(): void {
    if (!this.question) return;
    this.asked++;
    this.goTo(this.question.position);
  }

  finish(): void {
    if (this.mistake) this.asked++;
    this.goTo(this.cursor.recording.length);
  }

  private goTo(position: number): void {
    const { recording } = this.cursor;
    let index = position;
    while (index < recording.length && ![ADD, ADD_UNMARKED].includes(opOf(recording.stepAt(index)))) index++;
    const step = index < recording.length ? recording.stepAt(index) : undefined;
    this.question =
      step === undefined ? undefined : { position: index + 1, cell: cellOf(step), wayBack: wayOf(step) };
    this.mistake = undefined;
    // The marks must be up to date, and so those made on the way are shown.
    this.cursor.seek(this.question && !this.marksLate ? position : index);
  }

  private wasJustAdded(cell: number): boolean {
    const { recording, position } = this.cursor;
    for (let index = position - 1; opOf(recording.stepAt(index)) === ADD_UNMARKED; index--)
      if (cellOf(recording.stepAt(index)) === cell) return true;
    return false;
  }

  private explain(pick: number, { cell, wayBack }: { cell: number; wayBack: number }): Mistake {
    const { board, detail } = this.cursor;
    const { topology } = this.cursor.recording;
    const from = topology.follow(cell, wayBack);
    const facts = { pick, from, fromIsWaiting: !this.marksLate && (detail?.structure.has(from) ?? false) };
    const bits = board.cells[pick];
    if (isBlocked(bits)) return { kind: 'block', ...facts };
    if (detail?.visitNumber[pick]) return { kind: 'marked', ...facts };

    const beside = cellsBeside(topology, board.cells, pick);
    if (this.marksLate && !beside.includes(from)) return { kind: 'elsewhere', ...facts };
    if (this.marksLate && this.wasJustAdded(pick)) return { kind: 'added', ...facts };
    if (beside.includes(from)) {
      return {
        kind: 'order',
        ...facts,
        pickedWay: wayTo(topology, from, pick),
        rightWay: topology.back(cell, wayBack),
      };
    }
    const via = beside.find((other) => detail?.structure.has(other));
    return via === undefined ? { kind: 'out-of-reach', ...facts } : { kind: 'turn', ...facts, via };
  }
}
