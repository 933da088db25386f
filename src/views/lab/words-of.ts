/** What the panels say about a run where it now stands. */
import { msg, str } from '@lit/localize';
import { NO_CELL } from '../../../worker/maze/grid.js';
import type { SolverId } from '../../../worker/maze/ids.js';
import { ABOUT_SOLVERS } from '../../../worker/solvers/all.about.js';
import { END_WAVE, LOOP, TRACE } from '../../../worker/steps/step.js';
import { place } from '../../i18n/format.js';
import type { AlgorithmWords, LineWords } from '../../i18n/words/algorithm.js';
import { generatorWords, loopLine } from '../../i18n/words/generators.js';
import { solverWords } from '../../i18n/words/solvers.js';
import type { Run } from '../../state/run.js';

export const wordsOf = (run: Run): AlgorithmWords =>
  run.kind === 'build' ? generatorWords[run.algorithm]() : solverWords[run.algorithm]();

export interface Line {
  indent: number;
  words: LineWords;
  lit: boolean;
}

/** A solver's pseudo-code before it has run. */
export function restingLines(solver: SolverId): Line[] {
  const { lines }: AlgorithmWords = solverWords[solver]();
  return ABOUT_SOLVERS[solver].code.map(([name, indent]) => ({ indent, words: lines[name], lit: false }));
}

export function linesOf(run: Run): Line[] {
  const { recording, lastStep, atEnd } = run.cursor;
  const { lines } = wordsOf(run);
  const failed = atEnd && run.kind === 'search' && run.result?.outcome !== 'solved';
  const op = atEnd && run.kind === 'build' ? -1 : (lastStep?.op ?? -1);
  const own = recording.about.code.map(([name, indent, ...ops]) => ({
    indent,
    words: lines[name],
    lit: failed ? name === 'fail' : ops.includes(op),
  }));
  return run.kind === 'build' && run.recipe?.loops
    ? [...own, { indent: 0, words: loopLine(), lit: op === LOOP }]
    : own;
}

/** One sentence on the step that just happened. */
export function sentenceOf(run: Run): string | undefined {
  const { lastStep: step, recording, detail, board } = run.cursor;
  if (!step) return undefined;
  // Keys are recorded only with the detail.
  if (!detail && step.op !== TRACE && recording.about.structure === 'priority-queue') {
    return msg(str`The search is at ${place(recording, step.cell)}.`);
  }
  const says = linesOf(run).find(({ lit }) => lit)?.words[1];
  return says?.({
    cell: place(recording, step.cell),
    other: step.other === NO_CELL ? '' : place(recording, step.other),
    value: step.op === END_WAVE ? board.count(END_WAVE) : (detail?.lastValue ?? 0),
  });
}
