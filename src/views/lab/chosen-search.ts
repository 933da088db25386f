/** For dialogs that take one search's result: which of a race's two, and what to say if it has no path. */
import { msg } from '@lit/localize';
import { nothing } from 'lit';
import type { Outcome } from '../../../worker/maze/maze.js';
import { lab } from '../../state/lab.js';
import { orderInUse, type SearchPlan } from '../../state/run.js';
import { select } from '../../ui/controls.js';
import { wordsOf } from './words-of.js';

export function laneSelect(lane: number, onChange: (lane: number) => unknown) {
  const { runs } = lab.state;
  if (runs.length < 2) return nothing;
  const options = runs.map((run, index) => [index, wordsOf(run).name] as const);
  return select({ id: 'lane', label: msg('Which of the two solvers'), value: lane, options, onChange });
}

export function planOfLane(lane: number): SearchPlan | undefined {
  const { plan } = lab.state;
  return plan && { solver: (lane === 1 && plan.compare) || plan.solver, order: orderInUse(plan) };
}

export function whyNoPath(outcome: Outcome): string {
  if (outcome === 'solved') return '';
  return outcome === 'no-path'
    ? msg('No path leads from A to B, so there is none to show.')
    : msg('The hand rule circles, so it has no path to show.');
}
