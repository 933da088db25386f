import { msg, str } from '@lit/localize';
import { html, nothing } from 'lit';
import { wayTo } from '../../../worker/maze/topology.js';
import { number } from '../../i18n/format.js';
import { solvedIn } from '../../i18n/words/results.js';
import { wayNameAt } from '../../i18n/words/ways.js';
import { sceneOf } from '../../render/scene.js';
import { speltScene } from '../../state/spelling.js';
import type { Workspace } from '../../state/workspace.js';
import { describeCell } from '../../kit/canvas/describe-cell.js';
import { costText } from './scoreboard.js';
import type { Walk } from './walk.js';

/** How a walk stands, and the hint in words if one was asked for. */
export function verdictOn(
  workspace: Workspace,
  { maze, cell, moves, solved, cost, isWeighted, diagonals, topology }: Walk,
  hint: readonly number[] | undefined,
) {
  if (solved)
    return html`<strong class="good">${solvedIn(moves.length)}</strong>
      ${isWeighted ? html`<span>${msg(str`Your walk cost ${costText(cost)}.`)}</span>` : nothing}`;
  const advice = !hint
    ? msg('Walk from A to B with the arrow keys, or drag along the corridors.')
    : hint.length === 0
      ? msg('B cannot be reached from here.')
      : msg(str`Hint: go ${wayNameAt(maze, hint[0], wayTo(topology, hint[0], hint[1]))}.`);
  return html`<strong>${msg(str`Moves: ${number(moves.length)}`)}</strong>
    <span class="unseen">${describeCell(speltScene(workspace, { ...sceneOf(maze), diagonals }), cell)}</span>
    <span aria-hidden=${!hint && moves.length > 0}>${advice}</span>`;
}
