/** A check's result in words, with cells spelt as the student spelt them or, in an answer without coordinates, as on the axes. */
import { msg, str } from '@lit/localize';
import { html, nothing } from 'lit';
import type { VisitCheck } from '../../../worker/analysis/check-visit-order.js';
import type { Coordinates } from '../../../worker/maze/coordinates.js';
import type { Note } from '../../../worker/maze/errors.js';
import { cellAt } from '../../../worker/maze/grid.js';
import { cellName, cellNames, type Spelt } from '../../i18n/cells.js';
import { coordinateNames } from '../../i18n/words/coordinates.js';
import { noteText, placedText } from '../../i18n/words/problems.js';
import { type Check } from './check-scene.js';

/** A longer stack or queue shows this many cells of each end. */
const ENDS_LISTED = 20;

function frontierOf(grid: Spelt, check: VisitCheck) {
  const { frontier, variant } = check;
  const list = (cells: Uint32Array) => cellNames(grid, cells);
  const cells =
    frontier.length > 2 * ENDS_LISTED
      ? `${list(frontier.subarray(0, ENDS_LISTED))} … ${list(frontier.subarray(-ENDS_LISTED))}`
      : list(frontier);
  const label =
    variant.search === 'dfs' ? msg('The stack then, bottom first') : msg('The queue then, front first');
  return html`<h2 class="label">${label}</h2>
    <code>${cells || '–'}</code>`;
}

interface Judgement {
  remarks: string[];
  isRight: boolean;
  /** For a doubt that the check itself cannot know of. */
  isInDoubt: boolean;
  warnings: Note[];
  /** A replay shows the stack or queue itself. */
  listsFrontier: boolean;
}

export function verdictOf(
  axes: Spelt & { coordinates: Coordinates },
  check: Check,
  { remarks, isRight, isInDoubt, warnings, listsFrontier }: Judgement,
) {
  const { verdict, line, notes } = check;
  const grid = { ...axes, coordinates: check.coordinates ?? axes.coordinates };
  const { row, col } = verdict.params;
  const spelt = 'row' in verdict.params ? cellName(grid, cellAt(grid, Number(row), Number(col))) : '';
  const sentence = placedText({ ...verdict, params: { ...verdict.params, spelt }, line: line ?? undefined });
  const isAmbiguous = notes.some(({ code }) => code === 'ambiguous');
  const isBest = warnings.length === 0 && isRight;
  const look = isAmbiguous || isInDoubt ? '' : isBest ? 'good' : 'problem';
  const said = [
    ...(isAmbiguous
      ? [
          msg(
            'Another reading of your output gets another verdict. Say which lines and coordinates you mean, under “What was understood”.',
          ),
        ]
      : []),
    ...remarks,
    ...(grid.coordinates === axes.coordinates
      ? []
      : [msg(str`The maze’s axes follow your visits instead: ${coordinateNames()[axes.coordinates]}.`)]),
  ];
  const template = html`<div class="verdict">
    ${
      look
        ? html`<strong class=${look}>${sentence}</strong>`
        : html`<strong>${msg('Not sure')}</strong>
            <p>${isAmbiguous ? msg(str`As Clew read it: ${sentence}`) : sentence}</p>`
    }
    ${warnings.map((warning) => html`<p><b>${noteText(warning)}</b></p>`)}
    ${said.map((text) => html`<p>${text}</p>`)}
    <p class="faint">
      ${notes
        .filter(({ code }) => code !== 'ambiguous')
        .map(noteText)
        .join(' ')}
    </p>
    ${listsFrontier && 'frontier' in check && check.frontier.length > 0 ? frontierOf(grid, check) : nothing}
  </div>`;
  return { look, template };
}
