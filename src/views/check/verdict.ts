/** A check's result in words, with cells spelt as the student spelt them. */
import { msg, str } from '@lit/localize';
import { html, nothing } from 'lit';
import type { VisitCheck } from '../../../worker/analysis/check-visit-order.js';
import { spell } from '../../../worker/maze/coordinates.js';
import type { Note } from '../../../worker/maze/errors.js';
import { cellAt } from '../../../worker/maze/grid.js';
import type { Maze } from '../../../worker/maze/maze.js';
import { noteText, placedText } from '../../i18n/words/problems.js';
import { passed, type Check } from './check-scene.js';

/** A longer stack or queue shows this many cells of each end. */
const ENDS_LISTED = 20;

const speller =
  (maze: Maze, { coordinates }: Check) =>
  (cell: number) =>
    spell(maze, cell, coordinates ?? 'row-col-0');

function frontierOf(maze: Maze, check: VisitCheck) {
  const { frontier, variant } = check;
  const list = (cells: Uint32Array) => Array.from(cells, speller(maze, check)).join(' ');
  const cells =
    frontier.length > 2 * ENDS_LISTED
      ? `${list(frontier.subarray(0, ENDS_LISTED))} … ${list(frontier.subarray(-ENDS_LISTED))}`
      : list(frontier);
  const label =
    variant.search === 'dfs' ? msg('The stack then, bottom first') : msg('The queue then, front first');
  return html`<h2 class="label">${label}</h2>
    <code>${cells || '–'}</code>`;
}

/** `remarks` go with the notes. `isInDoubt` is for a doubt that the check itself cannot know of. */
export function verdictOf(
  maze: Maze,
  check: Check,
  remarks: string[],
  isInDoubt: boolean,
  warnings: Note[] = [],
) {
  const { verdict, line, notes } = check;
  const { row, col } = verdict.params;
  const spelt = 'row' in verdict.params ? speller(maze, check)(cellAt(maze, Number(row), Number(col))) : '';
  const sentence = placedText({ ...verdict, params: { ...verdict.params, spelt }, line: line ?? undefined });
  const isAmbiguous = notes.some(({ code }) => code === 'ambiguous');
  const isBest = warnings.length === 0 && passed(check) && (!('legal' in check) || check.cheapest);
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
  ];
  return html`<div class="card verdict ${look && `is-${look}`}">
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
    ${'frontier' in check && !check.valid ? frontierOf(maze, check) : nothing}
  </div>`;
}
