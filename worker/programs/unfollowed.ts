/** The report on a program that had a place for a maze, but whose output did not follow the mazes that were put there. */
import { isEndless, lacksModule } from './accidents.js';
import { listsCutCorners } from './calibration/diagonal-signs.js';
import { hasManyPaths } from './calibration/intake.js';
import type { Criteria } from './faults.js';
import { findingOf } from './finding.js';
import { outputFormatOf } from './format.js';
import type { Report } from './protocol.js';
import { resultsOf, unsureReport } from './report.js';
import { traceOf } from './tracing.js';
import { trialOf, type Tester, type Trial } from './trials.js';
import { remark } from './remarks.js';
import { cause } from './wording.js';
import { doubtAbout } from './doubts.js';

const BUSY_CHARACTERS = 1000;
const ACCIDENTS = { timeout: 'timeout', flooded: 'flood', crashed: 'crash', finished: 'crash' } as const;

/** An accident on the maze that a program came with needs no understanding. */
function failsAsWritten({ execution, faults, maze }: Trial): boolean {
  const mayBeLimit =
    execution.lacked === 'support' || lacksModule(execution) || (isEndless(execution) && hasManyPaths(maze));
  // A program that was still printing may only be slow.
  const mayBeSlow = execution.ending === 'timeout' && execution.output.length > BUSY_CHARACTERS;
  return faults.ending !== undefined && !mayBeLimit && !mayBeSlow;
}

async function failureReport(tester: Tester, trial: Trial, criteria: Criteria): Promise<Report> {
  const example = { ...trial, faults: { ending: trial.faults.ending }, test: 'own-maze' as const };
  const finding = findingOf(
    { cause: cause(ACCIDENTS[trial.execution.ending], {}), example, criteria, shows: () => true },
    tester.task,
  );
  return {
    verdict: 'fail',
    passed: false,
    tests: resultsOf([example], [example]),
    findings: [{ ...finding, trace: await traceOf(tester, trial.tiles, criteria) }],
    notes: [remark('fails-as-written', {})],
    format: criteria.format,
    understood: tester.intake.understood,
  };
}

export async function unfollowedReport(tester: Tester): Promise<Report> {
  const {
    task,
    intake: { shape, standsAlone, understood },
  } = tester;
  const criteria = { search: task.search, format: outputFormatOf([], task.search, { isForeign: true }) };
  const trials = tester.runs.map((run) => trialOf(run, criteria));
  const own = trials.find(({ tiles }) => standsAlone && tiles === shape?.original);
  if (own && failsAsWritten(own)) return failureReport(tester, own, criteria);

  const diagonal = trials.find(listsCutCorners);
  const { example, cause: seen } = doubtAbout([
    diagonal ?? trials.find((trial) => trial !== own) ?? trials[0],
  ]);
  const doubt = {
    example,
    cause:
      seen.code === 'our-limit'
        ? seen
        : cause(diagonal ? 'may-cut-corners' : task.corrections?.gives ? 'not-as-told' : 'never-follows', {}),
  };
  const { place } = understood;
  const notes = place ? [remark('tried-at', { file: place.file, line: place.first })] : [];
  return { ...unsureReport({ tester, criteria, mazes: [] }, doubt), notes, understood };
}
