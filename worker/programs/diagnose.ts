/** Gives every failed test a cause, and each cause its smallest maze. */
import type { Note } from '../maze/errors.js';
import { departuresOf } from './book.js';
import { LAST_RESORTS, SUSPICIONS, type Explanation, type Inquiry } from './causes.js';
import { isFaulty, type Standard } from './faults.js';
import { shrink } from './shrink.js';
import { overflowsStack } from './signs.js';
import { stylesByPaths, stylesByVisits } from './styles.js';
import { areaOf, suited, type Tiles } from './tiles.js';
import { symptomOf, trialOf, type Tester, type Trial } from './trials.js';
import { cause } from './wording.js';

export interface Diagnosis extends Explanation {
  /** What the program was held to when it was found. */
  standard: Standard;
  example: Trial;
  /** Further ways in which it departs from the textbook. */
  more?: Note[];
}

const MOST_SHRINKING_RUNS = 200;
const MOST_SHRINKING_MILLISECONDS = 8000;

const smallestOf = (trials: Trial[]) => trials.toSorted((a, b) => areaOf(a.tiles) - areaOf(b.tiles)).at(0);

export async function diagnose(
  tester: Tester,
  given: Standard,
  small: Trial[],
  corridor?: Trial,
): Promise<Diagnosis[]> {
  const { task } = tester;
  const found: Diagnosis[] = [];
  const inquiry: Inquiry = {
    standard: given,
    trials: small,
    failed: small.filter(({ faults }) => isFaulty(faults)),
    probe: async (tiles) =>
      tester.hasWaitedEnough || suited(tiles, task).join() !== tiles.join()
        ? undefined
        : trialOf(await tester.run(tiles), inquiry.standard),
  };
  const consider = async (suspicions: typeof SUSPICIONS) => {
    for (const suspect of suspicions) {
      const { standard, failed } = inquiry;
      const explanation = failed.length > 0 ? await suspect(inquiry) : undefined;
      const example = explanation && smallestOf(failed.filter(explanation.shows));
      if (!example) continue;
      found.push({ ...explanation, standard, example });
      const { shows, covers, allowing } = explanation;
      inquiry.failed = failed.filter((trial) => !covers?.(trial) && (allowing ?? !shows(trial)));
      if (!allowing) continue;
      inquiry.standard = allowing;
      inquiry.trials = small.map((trial) => trialOf(trial, allowing));
      inquiry.failed = inquiry.failed
        .map((trial) => trialOf(trial, allowing))
        .filter(({ faults }) => isFaulty(faults));
    }
  };
  await consider([...SUSPICIONS, ...LAST_RESORTS]);

  const departed = smallestOf(small.filter(({ departure }) => departure));
  if (departed && task.textbook && found.length === 0) {
    const { search, habits } = given;
    const styles =
      search === 'dfs' || search === 'bfs'
        ? (habits.visits === 'judged' ? stylesByVisits : stylesByPaths)(small, search)
        : [];
    const [first, ...more] = departuresOf(styles, given, task.textbook);
    found.push({
      cause: first,
      more,
      shows: ({ departure }) => departure !== undefined,
      standard: given,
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
      standard: given,
      example: corridor,
    });
  else if (corridor && symptomOf(corridor) && found.length === 0) {
    inquiry.failed = [corridor];
    await consider(LAST_RESORTS);
  }
  return found;
}

/** The causes share one allowance of runs and time, the likeliest first. */
export async function shrinkAll(tester: Tester, diagnoses: Diagnosis[]): Promise<Diagnosis[]> {
  const deadline = performance.now() + MOST_SHRINKING_MILLISECONDS;
  const lastRun = tester.runs + MOST_SHRINKING_RUNS;
  const shrunk: Diagnosis[] = [];
  for (const diagnosis of diagnoses) {
    let { example } = diagnosis;
    await shrink(example.tiles, tester.task, async (tiles: Tiles) => {
      if (tester.runs >= lastRun || performance.now() > deadline) return undefined;
      const trial = trialOf(await tester.run(tiles), diagnosis.standard, tester.task);
      const shows = symptomOf(trial) !== undefined && diagnosis.shows(trial);
      if (shows) example = trial;
      return shows;
    });
    shrunk.push({ ...diagnosis, example });
  }
  return shrunk;
}
