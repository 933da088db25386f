import { expectObject, oneOf, wholeNumber } from '../maze/arguments.js';
import { MAX_SEED } from '../maze/limits.js';
import { TEXTBOOK_IDS } from '../solvers/textbooks.js';
import { followsItsStart, showsItsMaze } from './calibration/calibrate.js';
import { listsCutCorners } from './calibration/diagonal-signs.js';
import { byInput, ownIntake, type Intakes } from './calibration/understand.js';
import { isTypo } from './causes.js';
import { examine, type Examination, type OnProgress } from './examine.js';
import { PROGRAM_SEARCHES, type Report, type Runner, type Task } from './protocol.js';
import { reportOn, unsureReport } from './report.js';
import { unfollowedReport } from './unfollowed.js';
import { Tester } from './trials.js';
import { doubtAbout } from './doubts.js';
import { bestExamination } from './second-opinions.js';

function readsClewsInput({ trials, tester }: Examination): boolean {
  const showing = trials.filter((trial) => trial.maze.rows > 2 && trial.maze.cols > 2 && showsItsMaze(trial));
  return (tester.task.corners ? showing.length > 1 : followsItsStart(trials)) || trials.every(isTypo);
}

/**
 * Learns how a program takes its maze and gives its answer, tries it on seeded mazes, names the cause of each failure,
 * and shrinks a maze that shows it.
 * @param candidates By default the maze goes in through the runner's input.
 */
export async function testProgram(
  task: Task,
  runner: Runner,
  onProgress?: OnProgress,
  candidates: Intakes = byInput(task, runner),
): Promise<Report> {
  expectObject('task', task);
  const { search, textbook, seed } = task;
  if (search !== undefined) oneOf('search', search, PROGRAM_SEARCHES);
  if (textbook !== undefined) oneOf('textbook', textbook, TEXTBOOK_IDS);
  if (seed !== undefined) wholeNumber('seed', seed, 0, MAX_SEED);

  await onProgress?.({ stage: 'calibrating' });
  const own = new Tester(task, ownIntake(task, runner));
  const { best, tried } = await bestExamination(own, candidates, onProgress);
  if (best) return reportOn(best, onProgress);

  // A fault may hide on the probes, so the tests have a say too. But output that never follows the maze gets no cause.
  const diagonal = tried.find(({ runs }) => runs.some(listsCutCorners));
  const suspect = diagonal ?? tried.find(({ intake }) => intake.understood.place);
  if (suspect && own.runs.length === 0) return unfollowedReport(suspect);
  const examination = await examine({ tester: own }, onProgress);
  if (readsClewsInput(examination)) return reportOn(examination, onProgress);
  return suspect
    ? unfollowedReport(suspect)
    : unsureReport(examination, doubtAbout(examination.trials, tried));
}
