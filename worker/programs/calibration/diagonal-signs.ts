/** The signs that a program moves diagonally too. */
import { hasPath, walkOf } from '../../referee/paths.js';
import type { ProgramRun } from '../printed.js';
import type { Speech } from '../protocol.js';
import { movesDiagonally } from '../signs.js';
import type { Trial } from '../trials.js';
import { legalRoutesIn, saysReached } from './speech.js';

const slipping = (run: ProgramRun): ProgramRun => ({ ...run, maze: { ...run.maze, diagonals: 'any' } });

/** Whether it gives a path that only diagonal moves make legal. Marks that join the ends without them show nothing. */
export function cutsCorners(run: ProgramRun): boolean {
  const maze = { ...run.maze, diagonals: 'none' } as const;
  const hasGaps = ({ marks }: { marks: Uint32Array }) =>
    walkOf(maze, { form: 'drawing', cells: [...marks] }).mistake?.kind !== 'stray-mark';
  const parts = run.parts.map((part) =>
    part.form === 'drawing' ? { ...part, choices: part.choices.filter(hasGaps) } : part,
  );
  return (
    legalRoutesIn({ ...run, maze }).length === 0 &&
    legalRoutesIn(slipping({ ...run, parts })).some(({ moves }) => moves > 1)
  );
}

/** The floor of a maze that is only printed back may happen to be such a path, but a list may not. */
export const listsCutCorners = (run: ProgramRun): boolean =>
  cutsCorners({ ...run, parts: run.parts.filter(({ form }) => form !== 'drawing') });

/** Whether it says yes where only diagonal moves lead to the goal. */
export const slipsThrough = (run: ProgramRun, speech: Speech): boolean =>
  !hasPath(run.maze) && hasPath(slipping(run).maze) && saysReached(speech, run.execution) === true;

/** Whether it keeps finding a way that takes diagonal moves, once it is held to them. */
export const bearsOutDiagonals = (trials: Trial[]): boolean =>
  trials.filter(
    (trial) =>
      !trial.faults.path &&
      (trial.claim ? !hasPath({ ...trial.maze, diagonals: 'none' }) : movesDiagonally(trial)),
  ).length > 3;
