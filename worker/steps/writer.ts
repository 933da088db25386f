import { NO_WAY } from '../maze/grid.js';
import { keepCompiled } from '../maze/specimens.js';
import { packStep, type Batch } from './step.js';

/** Posting a batch costs about 0.4 ms whatever its size, and the page applies this many steps in 2 ms. */
const BATCH_STEPS = 262_144;
/** Where the steps are not posted, a batch is small enough to stay in the processor's cache. */
const LOCAL_BATCH_STEPS = 2048;
/** An algorithm may write this many steps between two looks at `full`. */
const SLACK = 24;

/** An algorithm at work. It yields whenever its writer is full, and returns its result. */
export type Running<Result> = Generator<undefined, Result, undefined>;

export class StepWriter {
  /** Only the fast twins write these three themselves. */
  readonly words: Int32Array<ArrayBuffer>;
  readonly values: Float64Array<ArrayBuffer> | undefined;
  count = 0;
  readonly batchSteps: number;

  constructor({ withValues = false, batchSteps = BATCH_STEPS } = {}) {
    this.batchSteps = batchSteps;
    this.words = new Int32Array(batchSteps + SLACK);
    this.values = withValues ? new Float64Array(batchSteps + SLACK) : undefined;
  }

  get full(): boolean {
    return this.count >= this.batchSteps;
  }

  record(op: number, cell: number, way: number = NO_WAY): void {
    this.words[this.count++] = packStep(op, cell, way);
  }

  /** Gives the step just recorded its value. */
  label(value: number): void {
    if (this.values) this.values[this.count - 1] = value;
  }

  /** Hands over a copy of the steps so far, and starts afresh. */
  drain(): Batch {
    if (this.count > this.words.length)
      throw new RangeError('An algorithm wrote on when its batch was full.');
    const batch = { steps: this.words.slice(0, this.count), values: this.values?.slice(0, this.count) };
    this.count = 0;
    return batch;
  }
}

/** Runs an algorithm to its end. Its steps go to `onBatch`, or nowhere. */
export function runToEnd<Result>(
  algorithm: (steps: StepWriter) => Running<Result>,
  onBatch?: (batch: Batch) => void,
  steps = new StepWriter({ batchSteps: LOCAL_BATCH_STEPS }),
): Result {
  for (const running = algorithm(steps); ;) {
    const progress = running.next();
    if (onBatch) onBatch(steps.drain());
    else steps.count = 0;
    if (progress.done) return progress.value;
  }
}

/** An algorithm's steps one by one. It runs only a little ahead of whoever asks for them. */
export function* stepsOf(algorithm: (steps: StepWriter) => Running<unknown>): Generator<number, void> {
  const steps = new StepWriter({ batchSteps: 64 });
  for (const running = algorithm(steps); ;) {
    const { done } = running.next();
    yield* steps.drain().steps;
    if (done) return;
  }
}

keepCompiled(new StepWriter({ batchSteps: 1 }));
