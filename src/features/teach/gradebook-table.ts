/** The gradebook's table, and the chart of mistakes beside it. */
import { msg } from '@lit/localize';
import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Assignment } from '../../../worker/exercises/assignment.js';
import { number } from '../../i18n/format.js';
import { taskNames } from '../../../worker/exercises/tasks/wording.js';
import { mistakeName } from '../../i18n/words/mistakes.js';
import { commonestMistakes, firstMistake, isAbsent, remarkOn, sumOf, type Row } from './gradebook.js';

const MOST_MISTAKES = 4;

function line({ tasks }: Assignment, row: Row, isOpen: boolean, onOpen: (row: Row) => unknown) {
  const { id, name, versions, counted } = row;
  const score = (task: string) => {
    const own = counted?.grades.filter((grade) => grade.task === task) ?? [];
    return html`<td>
      <span class="score ${own.some(({ mistake }) => mistake) ? 'short' : ''}"
        >${sumOf(own)} / ${sumOf(own, 'outOf')}</span
      >
    </td>`;
  };
  const kind = firstMistake(counted?.grades ?? [])?.mistake?.kind;
  const remarks = [kind && mistakeName(kind), remarkOn(row)].filter(Boolean).join(' · ');
  return html`<tr
    class="${versions.length > 0 ? 'opens' : ''} ${isOpen ? 'open' : ''}"
    @click=${() => onOpen(row)}
  >
    <th scope="row">
      ${versions.length > 0 ? html`<button class="link">${id}</button>` : html`<code>${id}</code>`}<small
        >${name}</small
      >
    </th>
    ${
      counted
        ? html`${tasks.map(score)}
            <td><b>${sumOf(counted.grades)}</b></td>
            <td class="faint">${remarks}</td>`
        : html`<td colspan=${tasks.length + 2} class=${isAbsent(row) ? 'faint' : 'problem'}>
            <span>${remarks}</span>
          </td>`
    }
  </tr>`;
}

export function mistakesCard(rows: Row[]) {
  const mistakes = commonestMistakes(rows).slice(0, MOST_MISTAKES);
  if (mistakes.length === 0) return nothing;
  return html`<section class="card stack" aria-labelledby="mistakes">
    <div class="card-top">
      <h2 id="mistakes" class="heading">${msg('Commonest mistakes')}</h2>
      <small>${msg('students')}</small>
    </div>
    <dl class="mistakes">
      ${mistakes.map(
        ([kind, count]) =>
          html`<dt>${mistakeName(kind)}</dt>
            <dd>
              <svg aria-hidden="true">
                <rect width="${(100 * count) / mistakes[0][1]}%" height="9" rx="4.5"></rect></svg
              >${number(count)}
            </dd>`,
      )}
    </dl>
  </section>`;
}

export function gradebookTable(
  assignment: Assignment,
  rows: Row[],
  opened: string | undefined,
  onOpen: (row: Row) => unknown,
) {
  return html`<div
    class="book card"
    role="region"
    aria-label=${msg('Gradebook')}
    tabindex="0"
    ?hidden=${rows.length === 0}
  >
    <table>
      <thead>
        <tr>
          ${[msg('Student ID'), ...assignment.tasks.map((id) => taskNames[id]()), msg('Total'), msg('First mistake')].map((heading) => html`<th scope="col">${heading}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${repeat(
          rows,
          ({ id }) => id,
          (row) => line(assignment, row, row.id === opened, onOpen),
        )}
      </tbody>
    </table>
  </div>`;
}
