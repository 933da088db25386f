import { expectObject, oneOf, wholeNumber } from '../maze/arguments.js';
import { MAX_SEED } from '../maze/limits.js';
import { TEXTBOOK_IDS } from '../solvers/textbooks.js';
import { findCauses, shrinkAll } from './diagnose.js';
import { exampleOf, findingOf } from './finding.js';
import { outputFormatOf } from './format.js';
import { PROGRAM_SEARCHES, type TestProgress, type Report, type Runner, type Task } from './protocol.js';
import { notesOn } from './styles.js';
import { MazeMaker } from './test-mazes.js';
import { symptomOf, Tester, trialOf, type TiledRun } from './trials.js';
import { remark, testNames, type TestId } from './wording.js';

/** Tries a program on seeded mazes, names the cause of each failure, and shrinks a maze that shows it. */
export async function testProgram(
  task: Task,
  runner: Runner,
  onProgress?: (progress: TestProgress) => unknown,
): Promise<Report> {
  expectObject('task', task);
  const { search, textbook, seed } = task;
  if (search !== undefined) oneOf('search', search, PROGRAM_SEARCHES);
  if (textbook !== undefined) oneOf('textbook', textbook, TEXTBOOK_IDS);
  if (seed !== undefined) wholeNumber('seed', seed, 0, MAX_SEED);

  const tester = new Tester(task, runner);
  const mazes = new MazeMaker(task).tests();
  const runs: (TiledRun & { test: TestId })[] = [];
  for (const { test, tiles } of mazes) {
    if (tester.hasWaitedEnough) break;
    await onProgress?.({ stage: 'testing', done: runs.length, count: mazes.length });
    runs.push({ ...(await tester.run(tiles)), test });
  }

  const criteria = { search, format: outputFormatOf(runs, search) };
  const trials = runs.map((run) => ({ ...trialOf(run, criteria, task), test: run.test }));
  const tests = [...new Set(mazes.map(({ test }) => test))].map((id) => {
    const own = trials.filter(({ test }) => test === id);
    const failed = own.find(symptomOf);
    const isWhole = own.length === mazes.filter(({ test }) => test === id).length;
    const outcome = failed ? 'failed' : isWhole ? 'passed' : 'skipped';
    const shown = failed ?? own.at(-1);
    return { id, name: testNames[id](), outcome, example: shown && exampleOf(shown) } as const;
  });
  const passed = tests.every(({ outcome }) => outcome === 'passed');
  const small = trials.filter(({ test }) => test !== 'long-corridor');
  const corridor = trials.find(({ test }) => test === 'long-corridor');

  if (!passed) await onProgress?.({ stage: 'diagnosing' });
  const diagnoses = passed ? [] : await findCauses(tester, criteria, small, corridor);
  if (!passed) await onProgress?.({ stage: 'shrinking' });
  const findings = (await shrinkAll(tester, diagnoses)).map((diagnosis) => findingOf(diagnosis, task));

  const isSound = small.every((trial) => !symptomOf(trial) || trial.departure);
  const notes = [
    ...(findings.length === 1 && findings[0].code === 'too-deep' ? [remark('rest-is-right', {})] : []),
    ...diagnoses.flatMap(({ more = [] }) => more),
    ...(isSound
      ? notesOn(small, criteria)
      : notesOn([], criteria).filter(
          ({ code }) => code === 'paths-only' && small.some(({ route }) => route.form !== 'none'),
        )),
    ...(runs.length < mazes.length ? [remark('tests-skipped', {})] : []),
  ];
  return { passed, tests, findings, notes, format: criteria.format };
}
