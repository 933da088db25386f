/** Gives every failed test a cause, and each cause its smallest maze. */
import type { Note } from '../maze/errors.js';
import { overflowsStack } from './accidents.js';
import { departuresOf } from './book.js';
import { mayBeOverwhelmed } from './calibration/limits.js';
import { LAST_RESORTS, SUSPICIONS } from './causes.js';
import { isFaulty, type Criteria } from './faults.js';
import type { Explanation, Inquiry } from './inquiry.js';
import { shrink } from './shrink.js';
import { variantsByPaths, variantsByVisits } from './styles.js';
import { areaOf, type Tiles } from './tiles.js';
import { symptomOf, trialOf, type Tester, type Trial } from './trials.js';
import { cause } from './wording.js';

export interface FoundCause extends Explanation {
  /** What the program was held to when it was found. */
  criteria: Criteria;
  example: Trial;
  /** Further ways in which it departs from the textbook. */
  more?: Note[];
}

const MOST_SHRINKING_RUNS = 200;
const MOST_SHRINKING_MILLISECONDS = 8000;

const smallestOf = (trials: Trial[]) => trials.toSorted((a, b) => areaOf(a.tiles) - areaOf(b.tiles)).at(0);

export async function findCauses(
  tester: Tester,
  given: Criteria,
  small: Trial[],
  corridor?: Trial,
): Promise<FoundCause[]> {
  const { task } = tester;
  const found: FoundCause[] = [];
  const inquiry: Inquiry = {
    criteria: given,
    trials: small,
    failed: small.filter(({ faults }) => isFaulty(faults)),
    probe: async (tiles) =>
      tester.patience.isSpent || tester.fitted(tiles)?.join() !== tiles.join()
        ? undefined
        : trialOf(await tester.run(tiles), inquiry.criteria),
  };
  const consider = async (suspicions: typeof SUSPICIONS) => {
    for (const suspect of suspicions) {
      const { criteria, failed } = inquiry;
      const explanation = failed.length > 0 ? await suspect(inquiry) : undefined;
      const example = explanation && smallestOf(failed.filter(explanation.shows));
      if (!example) continue;
      found.push({ ...explanation, criteria, example });
      const { shows, covers, allowing } = explanation;
      inquiry.failed = failed.filter((trial) => !covers?.(trial) && (allowing ?? !shows(trial)));
      if (!allowing) continue;
      inquiry.criteria = allowing;
      inquiry.trials = small.map((trial) => trialOf(trial, allowing));
      inquiry.failed = inquiry.failed
        .map((trial) => trialOf(trial, allowing))
        .filter(({ faults }) => isFaulty(faults));
    }
  };
  await consider([...SUSPICIONS, ...LAST_RESORTS]);

  const departed = smallestOf(small.filter(({ departure }) => departure));
  if (departed && task.textbook && found.length === 0) {
    const { search, format } = given;
    const variants =
      format.visits === 'judged' || !search ? variantsByVisits(small, given) : variantsByPaths(small, search);
    const [first, ...more] = departuresOf(variants, given, task.textbook);
    found.push({
      cause: first,
      more,
      shows: ({ departure }) => departure !== undefined,
      criteria: given,
      example: departed,
    });
  }

  // The corridor has something of its own to say only if the small mazes did not fail in the same way.
  if (
    corridor &&
    overflowsStack(corridor.execution) &&
    isFaulty(corridor.faults) &&
    !small.some(({ execution }) => overflowsStack(execution))
  )
    found.push({
      cause: cause('too-deep', {}),
      shows: ({ execution }) => overflowsStack(execution),
      criteria: given,
      example: corridor,
    });
  else if (corridor && symptomOf(corridor) && found.length === 0) {
    inquiry.failed = [corridor];
    await consider(LAST_RESORTS);
  }
  return found;
}

/** The causes share one allowance of runs and time, the likeliest first. */
export async function shrinkAll(tester: Tester, diagnoses: FoundCause[]): Promise<FoundCause[]> {
  const deadline = performance.now() + MOST_SHRINKING_MILLISECONDS;
  const lastRun = tester.runs.length + MOST_SHRINKING_RUNS;
  const shrunk: FoundCause[] = [];
  for (const diagnosis of diagnoses) {
    let { example } = diagnosis;
    await shrink(example.tiles, tester, async (tiles: Tiles) => {
      if (tester.runs.length >= lastRun || tester.patience.isSpent || performance.now() > deadline)
        return undefined;
      const trial = trialOf(await tester.run(tiles), diagnosis.criteria, tester.task);
      const shows =
        symptomOf(trial) !== undefined &&
        diagnosis.shows(trial) &&
        !(tester.intake.shape && mayBeOverwhelmed(trial));
      if (shows) example = trial;
      return shows;
    });
    shrunk.push({ ...diagnosis, example });
  }
  return shrunk;
}
