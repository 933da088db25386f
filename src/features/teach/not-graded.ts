import { msg, str } from '@lit/localize';
import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { moment, number } from '../../i18n/format.js';
import { unreadableWords } from '../../i18n/words/assignments.js';
import {
  submissionsIn,
  withoutSkipped,
  withPutBack,
  type Folder,
  type Received,
} from '../../state/saves/assignment-folder.js';
import { Assignments } from '../../state/saves/assignments.js';
import { button } from '../../ui/controls.js';
import { ClewElement } from '../../ui/element.js';
import type { Gradebook } from './gradebook.js';

/** What came in and has no grades: the files that could not be read, and the hand-ins that the teacher removed. */
@customElement('clew-not-graded')
export class NotMarked extends ClewElement {
  static override styles = css`
    :host {
      display: contents;
    }
    ul {
      max-height: 8rem;
      overflow: auto;
      overflow-wrap: anywhere;
    }
    button.link {
      text-align: start;
    }
    b {
      color: var(--ink);
      font-weight: 600;
    }
  `;

  @property() folderId = '';
  @property({ attribute: false }) unread: Gradebook['unread'] | undefined;
  @property({ attribute: false }) removed: Received[] | undefined;

  private change(change: (folder: Folder) => Folder): void {
    this.workspace.part(Assignments).change(this.folderId, change);
  }

  private unreadList(unread: Gradebook['unread']) {
    // The files with no owner come first, since they put every missing student in doubt.
    const sorted = unread.toSorted((a, b) => Number(Boolean(a.owner)) - Number(Boolean(b.owner)));
    // They are cleared first too, so that a student whose own file is listed does not turn absent with them.
    const unowned = unread.filter(({ owner }) => !owner);
    const [label, cleared] =
      unowned.length > 0 && unowned.length < unread.length
        ? [msg('I have checked those with no known owner: clear them'), unowned]
        : [msg('I have checked these: clear the list'), unread];
    const words: Partial<typeof unreadableWords> = unreadableWords;
    return html`<details open>
      <summary class="problem">${msg(str`Files that were not graded: ${number(unread.length)}`)}</summary>
      <ul class="plain faint" tabindex="0">
        ${sorted.map(({ file, problem, owner }) => html`<li><b>${owner ?? msg('Owner not known')}</b> · ${file || msg('Pasted text')}: ${words[problem]?.()}</li>`)}
      </ul>
      ${button(label, () => this.change((folder) => withoutSkipped(folder, cleared)), { look: 'link' })}
    </details>`;
  }

  private removedList(removed: Received[]) {
    return html`<details>
      <summary>${msg(str`Removed hand-ins: ${number(removed.length)}`)}</summary>
      <ul class="plain faint">
        ${submissionsIn(removed).map(
          ({ code, file, handIn }) =>
            html`<li>
              <b>${handIn.student}</b> · ${moment(handIn.time)} · ${file}
              ${button(msg('Put back'), () => this.change((folder) => withPutBack(folder, code)), { look: 'link' })}
            </li>`,
        )}
      </ul>
    </details>`;
  }

  protected override render() {
    const { unread, removed } = this;
    return [
      unread?.length ? this.unreadList(unread) : nothing,
      removed?.length ? this.removedList(removed) : nothing,
    ];
  }
}
