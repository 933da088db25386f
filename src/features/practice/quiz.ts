import type { Mistake } from '../../../worker/referee/mistakes.js';
import { records } from '../../../worker/steps/about.js';
import { ADD, ADD_UNMARKED, cellOf, MARK, opOf, REMOVE, START } from '../../../worker/steps/step.js';
import type { Cursor } from '../../playback/cursor.js';

/** All that it takes to carry a quiz on. */
export interface QuizProgress {
  /** How many cells of the search are known, the start included. */
  known: number;
  asked: number;
  rightFirstTime: number;
  /** In the last pick for the question now open. */
  mistake?: Mistake;
}

/** Homework's question "which cell is next?", put to the referee. */
export type Grader = (given: readonly number[], pick: number) => Promise<Mistake | undefined>;

/** "You be the algorithm": a cursor that moves on only when the student names the next cell. */
export class Quiz {
  /** Each cell as a student writes it down, with the position just after its step. */
  private readonly stops: { cell: number; position: number }[] = [];
  /** Picks are graded in the worker, so whatever the student does next waits its turn. */
  private turn = Promise.resolve();

  constructor(
    readonly cursor: Cursor,
    private readonly grade: Grader,
    public progress: QuizProgress = { known: 1, asked: 0, rightFirstTime: 0 },
  ) {
    const { recording } = cursor;
    const { about } = recording;
    const ops =
      about.structure === 'priority-queue' ? [REMOVE] : records(about, ADD_UNMARKED) ? [MARK] : [START, ADD];
    for (let at = 0; at < recording.length; at++)
      if (ops.includes(opOf(recording.stepAt(at))))
        this.stops.push({ cell: cellOf(recording.stepAt(at)), position: at + 1 });
    this.change({});
  }

  get questions(): number {
    return this.stops.length - 1;
  }

  get over(): boolean {
    return this.progress.known >= this.stops.length;
  }

  get given(): number[] {
    return this.stops.slice(0, this.progress.known).map(({ cell }) => cell);
  }

  pick(cell: number): Promise<void> {
    return this.inTurn(async ({ known, asked, rightFirstTime, mistake: earlier }) => {
      const mistake = await this.grade(this.given, cell);
      return mistake
        ? { mistake }
        : { mistake, known: known + 1, asked: asked + 1, rightFirstTime: rightFirstTime + Number(!earlier) };
    });
  }

  /** Answers the question for the student. */
  reveal(): Promise<void> {
    return this.inTurn(({ known, asked }) => ({ known: known + 1, asked: asked + 1, mistake: undefined }));
  }

  finish(): Promise<void> {
    return this.inTurn(({ asked, mistake }) => ({
      known: this.stops.length,
      asked: asked + Number(mistake !== undefined),
      mistake: undefined,
    }));
  }

  private inTurn(
    changesTo: (progress: QuizProgress) => Partial<QuizProgress> | Promise<Partial<QuizProgress>>,
  ): Promise<void> {
    const done = this.turn.then(async () => {
      if (!this.over) this.change(await changesTo(this.progress));
    });
    this.turn = done.catch(() => undefined);
    return done;
  }

  private change(changes: Partial<QuizProgress>): void {
    this.progress = { ...this.progress, ...changes };
    this.cursor.seek(this.over ? this.cursor.recording.length : this.stops[this.progress.known - 1].position);
  }
}
