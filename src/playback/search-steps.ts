import { TRACE } from '../../worker/steps/step.js';
import type { Cursor } from './cursor.js';

/** Moves a cursor through a search until the path is traced. As each step is yielded, the cursor stands just after it. */
export function* searchSteps(cursor: Cursor): Generator<NonNullable<Cursor['lastStep']>> {
  while (!cursor.atEnd) {
    cursor.seek(cursor.position + 1);
    const { lastStep } = cursor;
    if (!lastStep || lastStep.op === TRACE) return;
    yield lastStep;
  }
}
