import { msg } from '@lit/localize';
import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { assignmentIn } from '../../../worker/exercises/assignment.js';
import { assignmentTitle } from '../../i18n/words/assignments.js';
import { formatLink } from '../../state/address/link.js';
import { Homework } from '../../state/saves/homework.js';
import { ClewElement } from '../../ui/element.js';

/** The way back to homework that was begun on this computer. It names no student. */
@customElement('clew-homework-list')
export class HomeworkList extends ClewElement {
  static override styles = css`
    :host {
      display: contents;
    }
  `;

  constructor() {
    super();
    this.watch(Homework);
  }

  protected override render() {
    const texts = new Set(this.workspace.part(Homework).state.list.map(({ body }) => body.assignment));
    const links = [...texts].flatMap((topic) => {
      const assignment = assignmentIn(topic);
      return typeof assignment === 'string'
        ? []
        : html`<a href=${formatLink({ view: 'homework', topic })}>${assignmentTitle(assignment)}</a>`;
    });
    return links.length > 0
      ? html`<div class="card row">
          <h2 class="heading">${msg('Homework')}</h2>
          ${links}
        </div>`
      : nothing;
  }
}
