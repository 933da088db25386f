import { msg } from '@lit/localize';
import { css, html } from 'lit';
import { button } from '../../ui/controls.js';
import { columnNames, tableOf, type FileGroup } from './batch.js';

export const batchStyles = css`
  .batch.card {
    padding: 0;
    overflow-x: auto;
  }
  .batch :is(td, th) {
    vertical-align: top;
    font-size: var(--text-2);
  }
  .batch thead th {
    white-space: nowrap;
  }
  .batch td:is(:nth-child(2), :nth-child(5)) {
    min-width: 6rem;
  }
  .batch td:last-child {
    min-width: 14rem;
  }
  .batch tbody th {
    min-width: 9rem;
    overflow-wrap: anywhere;
  }
  .batch button {
    text-align: start;
  }
`;

export function batchTable(submissions: readonly FileGroup[], onChoose: (submission: FileGroup) => void) {
  const row = ([label, ...cells]: (string | number)[], index: number) =>
    html`<tr>
      <th scope="row">${button(String(label), () => onChoose(submissions[index]), { look: 'link' })}</th>
      ${
        submissions[index].row
          ? cells.map((cell) => html`<td>${cell}</td>`)
          : html`<td class="problem" colspan=${cells.length}>${cells.at(-1)}</td>`
      }
    </tr>`;
  return html`<div class="batch card">
    <table aria-label=${msg('Files')}>
      <thead>
        <tr>
          ${columnNames().map((name) => html`<th scope="col">${name}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${tableOf(submissions).map(row)}
      </tbody>
    </table>
  </div>`;
}
