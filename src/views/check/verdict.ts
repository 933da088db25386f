/** A check's result in words, with cells spelt as the student spelt them. */
import { msg, str } from '@lit/localize';
import { html, nothing } from 'lit';
import type { VisitCheck } from '../../../worker/analysis/check-visit-order.js';
import { spell } from '../../../worker/maze/coordinates.js';
import type { Note } from '../../../worker/maze/errors.js';
import { cellAt } from '../../../worker/maze/grid.js';
import type { Maze } from '../../../worker/maze/maze.js';
import { noteText, placedText } from '../../i18n/words/problems.js';
import { type Check } from './check-scene.js';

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
  maze: Maze,
  check: Check,
  { remarks, isRight, isInDoubt, warnings, listsFrontier }: Judgement,
) {
  const { verdict, line, notes } = check;
  const { row, col } = verdict.params;
  const spelt = 'row' in verdict.params ? speller(maze, check)(cellAt(maze, Number(row), Number(col))) : '';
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
    ${listsFrontier && 'frontier' in check && check.frontier.length > 0 ? frontierOf(maze, check) : nothing}
  </div>`;
  return { look, template };
}
