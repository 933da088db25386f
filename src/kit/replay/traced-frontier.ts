/** A traced program's current line, and its own stack, queue or heap as it then stands. */
import { msg, str } from '@lit/localize';
import { css, html, nothing } from 'lit';
import { spell, type Coordinates } from '../../../worker/maze/coordinates.js';
import type { Size } from '../../../worker/maze/grid.js';
import type { Moment, SourceFile, Trace } from '../../../worker/programs/protocol.js';
import { number } from '../../i18n/format.js';

/** A stack changes at one end, and a queue at both. */
const SHOWN_AT_AN_END = 5;

export const tracedStyles = css`
  .traced {
    display: grid;
    gap: var(--space-1);
    font: var(--text-1) / 1.7 var(--mono);
    font-variant-ligatures: none;
  }
  .traced p {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: pre;
  }
  .traced .entries {
    height: 3.4em;
    overflow-y: auto;
    scrollbar-width: thin;
  }
  .traced span {
    padding: 1px 4px;
    border-radius: 5px;
    background: var(--frontier);
  }
`;

export function tracedFrontier(
  { maze, coordinates = 'row-col-0' }: { maze: Size; coordinates?: Coordinates },
  { trace, files }: { trace: Trace; files: readonly SourceFile[] },
  { file, line, frontier }: Required<Moment>,
) {
  const code = files.find(({ name }) => name === file)?.text.split('\n')[line - 1];
  const entry = (cell: number) => html`<span>${spell(maze, cell, coordinates)}</span> `;
  const hidden = frontier.length > 2 * SHOWN_AT_AN_END + 1 ? frontier.length - 2 * SHOWN_AT_AN_END : 0;
  return html`<div class="traced">
    <p><b>${line}</b> ${code?.trim()}</p>
    <div class="entries" role="group" tabindex="0" aria-label=${msg('Its own frontier')}>
      <b>${trace.name}</b>
      ${frontier.length === 0 ? '[]' : frontier.slice(0, hidden ? SHOWN_AT_AN_END : undefined).map(entry)}
      ${hidden ? [msg(str`${number(hidden)} more`), ' ', frontier.slice(-SHOWN_AT_AN_END).map(entry)] : nothing}
    </div>
  </div>`;
}
