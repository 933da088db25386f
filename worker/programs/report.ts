/** Turns the tests' results into a verdict. */
import type { Note } from '../maze/errors.js';
import { weighsCosts } from '../referee/variants.js';
import type { Shape } from './calibration/intake.js';
import { findCauses, shrinkAll, type FoundCause } from './diagnose.js';
import type { Examination, OnProgress, Tested } from './examine.js';
import { exampleOf, findingOf } from './finding.js';
import type { Example, Report, Task } from './protocol.js';
import { notesOn } from './styles.js';
import type { TestMaze } from './test-mazes.js';
import { traceOf } from './tracing.js';
import { symptomOf, type Trial } from './trials.js';
import { remark } from './remarks.js';
import { testNames } from './wording.js';
import { doubtAbout, doubtOn, lacksSupport, type Doubt } from './doubts.js';

/** For the traces of all examples together. */
const TRACING_MILLISECONDS = 700;

/** A smaller maze must show the very same symptom, where that is all the evidence there is. */
const keptPlain = (found: FoundCause): FoundCause =>
  found.cause.code === 'differs'
    ? { ...found, shows: (trial) => symptomOf(trial)?.code === symptomOf(found.example)?.code }
    : found;

export async function reportOn(examination: Examination, onProgress?: OnProgress): Promise<Report> {
  const { tester, mazes, criteria, trials, omissions, passed } = examination;
  const { task, intake } = tester;
  if (trials.some(lacksSupport)) return unsureReport(examination, doubtAbout(trials));
  const small = trials.filter(({ test }) => test !== 'long-corridor');
  if (!passed) await onProgress?.({ stage: 'diagnosing' });
  const found = passed
    ? []
    : await findCauses(
        tester,
        criteria,
        small,
        trials.find(({ test }) => test === 'long-corridor'),
      );
  const causes = found.filter((each) => !doubtOn(each, examination));
  if (!passed && causes.length === 0)
    return unsureReport(
      examination,
      found.map((each) => doubtOn(each, examination)).at(0) ?? doubtAbout(trials),
    );
  if (!passed) await onProgress?.({ stage: 'shrinking' });
  const shrunk = await shrinkAll(tester, criteria.format.isForeign ? causes.map(keptPlain) : causes);

  let deadline: number | undefined;
  const traced = async <Shown extends Example>(shown: Shown, { tiles }: Trial): Promise<Shown> => {
    if (criteria.format.visits === 'judged' || performance.now() > (deadline ?? Infinity)) return shown;
    const trace = await traceOf(tester, tiles, criteria);
    deadline ??= performance.now() + TRACING_MILLISECONDS;
    return { ...shown, trace };
  };
  const findings = [];
  for (const each of shrunk) findings.push(await traced(findingOf(each, task), each.example));
  const tests = resultsOf(mazes, trials);
  // The maze with loops is the one that is shown first.
  for (const test of tests.toSorted((a, b) => Number(b.id === 'loops') - Number(a.id === 'loops'))) {
    const trial = trials.find(({ input }) => input === test.example?.input);
    if (test.example && trial) test.example = await traced(test.example, trial);
  }

  const isSound = small.every((trial) => !symptomOf(trial) || trial.departure);
  const stray = passed
    ? trials.find(({ execution }) => execution.ending === 'finished' && execution.line)?.execution.line
    : undefined;
  const notes = [
    ...intake.notes,
    ...(findings.length === 1 && findings[0].code === 'too-deep' ? [remark('rest-is-right', {})] : []),
    ...causes.flatMap(({ more = [] }) => more),
    ...(isSound
      ? notesOn(small, criteria)
      : notesOn([], criteria).filter(
          ({ code }) =>
            code.startsWith('gives') ||
            (code === 'paths-only' && small.some(({ route }) => route.form !== 'none')),
        )),
    ...(intake.shape ? limitNotes(intake.shape, task) : []),
    ...omissions,
    ...(stray ? [remark('reads-outside', { line: stray })] : []),
  ];
  return {
    verdict: passed ? 'pass' : 'fail',
    passed,
    tests,
    findings,
    notes,
    format: criteria.format,
    understood: intake.understood,
  };
}

export function resultsOf(mazes: TestMaze[], trials: Tested<Trial>[]): Report['tests'] {
  return [...new Set(mazes.map(({ test }) => test))].map((id) => {
    const own = trials.filter(({ test }) => test === id);
    const failed = own.find(symptomOf);
    const shown = failed ?? own.at(-1);
    const isMostlyDone = 2 * own.length > mazes.filter(({ test }) => test === id).length;
    return {
      id,
      name: testNames[id](),
      outcome: failed ? 'failed' : isMostlyDone ? 'passed' : 'skipped',
      example: shown && exampleOf(shown),
    };
  });
}

function limitNotes(
  { room, isCornered, isFramed, isSquare, mostSide = Infinity, hasCosts }: Shape,
  { search }: Task,
): Note[] {
  return [
    room && remark('tested-one-size', {}),
    isCornered && remark('tested-corners', {}),
    isSquare && remark('tested-square', {}),
    isFramed && remark('tested-framed', {}),
    mostSide < 50 && remark('tested-to-side', { side: mostSide }),
    weighsCosts(search) && !hasCosts && remark('tested-no-costs', {}),
  ].filter((note) => typeof note === 'object');
}

export function unsureReport(
  { tester: { task, intake }, criteria, mazes }: Pick<Examination, 'tester' | 'criteria' | 'mazes'>,
  doubt: Doubt,
): Report {
  const findings = [findingOf({ ...doubt, criteria, shows: () => true }, task)];
  return {
    verdict: 'unsure',
    passed: false,
    tests: resultsOf(mazes, []),
    findings,
    notes: intake.notes,
    format: criteria.format,
    understood: criteria.format.speech && intake.understood,
  };
}
