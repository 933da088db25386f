import { msg } from '@lit/localize';
import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { factsOf, titleOf } from '../../i18n/words/assignments.js';
import { problemText } from '../../i18n/words/problems.js';
import { assignmentOf, type Folder } from '../../state/assignment-folder.js';
import { Assignments } from '../../state/assignments.js';
import { button } from '../../ui/controls.js';
import { ClewElement } from '../../ui/element.js';
import { refusalStyles } from '../../ui/refusal.js';
import { NARROW } from '../../ui/styles.js';
import { tabs, tabStyles } from '../../ui/tabs.js';
import { viewLink } from '../shell/view-link.js';
import './hand-out-stage.js';
import './mark-stage.js';
import './print-stage.js';
import './set-stage.js';
import type { EditEvent } from './set-stage.js';
import './take-back-card.js';
import { Desk, type Stage } from './take-files.js';

/** One assignment, from setting it to marking it. */
@customElement('clew-assignment')
export class AssignmentPage extends ClewElement {
  static override styles = [
    tabStyles,
    refusalStyles,
    css`
      @media screen {
        :host {
          display: flex;
          flex-direction: column;
          gap: var(--space-3);
          max-width: 100rem;
          height: 100%;
          margin: auto;
          padding: var(--space-3) var(--space-4);
        }
      }
      header > div:first-child {
        flex: 1 1 14rem;
        overflow-wrap: anywhere;
      }
      h1 {
        font-size: var(--text-5);
      }
      .panel {
        padding-bottom: var(--space-4);
      }
      .panel.mark {
        flex: 1;
        min-height: 0;
        padding: 0;
      }
      clew-mark-stage {
        height: 100%;
      }
      @media screen and ${NARROW} {
        :host {
          height: auto;
          padding: var(--space-2);
        }
        [role='tablist'] {
          flex: 1 0 100%;
        }
      }
      @media print {
        header.row {
          display: none;
        }
        .panel {
          padding: 0;
        }
      }
    `,
  ];

  @property() folderId = '';

  constructor() {
    super();
    this.watch(Assignments, Desk);
  }

  private edit({ detail }: EditEvent): void {
    const { app, notices, own } = this.workspace;
    const id = own(Assignments).edit(this.folderId, detail);
    if (id === this.folderId) return;
    app.go('teach', id);
    notices.show({
      topic: 'assignment',
      text: () =>
        msg('This is a new assignment, which needs its own link. The one that you handed out is unchanged.'),
    });
  }

  private panel(stage: Stage, folder: Folder) {
    const { folderId } = this;
    const assignment = assignmentOf(folder);
    if (stage === 'mark')
      return html`<clew-mark-stage .folderId=${folderId} .folder=${folder}></clew-mark-stage>`;
    if (stage === 'hand-out')
      return html`<clew-hand-out-stage .folderId=${folderId} .folder=${folder}></clew-hand-out-stage>`;
    if (stage === 'print')
      return html`<clew-print-stage .folderId=${folderId} .folder=${folder}></clew-print-stage>`;
    return html`<clew-set-stage
      .assignment=${assignment}
      .isHandedOut=${folder.isHandedOut}
      @assignment-edited=${this.edit}
    >
      ${button(msg('Get the link'), () => this.workspace.own(Desk).turnTo(folderId, 'hand-out'), { look: 'primary', disabled: assignment.tasks.length === 0 })}
    </clew-set-stage>`;
  }

  protected override render() {
    const { own } = this.workspace;
    const { folderId } = this;
    const { isLoaded, failure } = own(Assignments).state;
    const folder = own(Assignments).get(folderId);
    if (!folder)
      return isLoaded
        ? html`<h1>${msg('Teach')}</h1>
            <p class="refusal card" role="alert">
              ${msg('That assignment is not kept in this browser. This address is the teacher’s own: students need the link under “Hand out”.')}
              ${viewLink('teach', msg('All assignments'))}
            </p>
            <clew-take-back></clew-take-back>`
        : nothing;
    const assignment = assignmentOf(folder);
    const stage =
      assignment.tasks.length === 0
        ? 'set'
        : (own(Desk).state[folderId]?.stage ?? (folder.isHandedOut ? 'mark' : 'set'));
    const names = {
      set: msg('Set', { id: 'set-assignment', desc: 'to set homework' }),
      'hand-out': msg('Hand out'),
      print: msg('Worksheets'),
      mark: msg('Mark', { id: 'mark-assignment', desc: 'to grade homework' }),
    };
    return html`<header class="row">
        <div>
          <h1>${titleOf(assignment)}</h1>
          <small>${viewLink('teach', msg('All assignments'))} · ${factsOf(assignment)}</small>
        </div>
        ${tabs<Stage>(msg('Assignment'), names, stage, (id) => own(Desk).turnTo(folderId, id))}
      </header>
      ${failure ? html`<p class="refusal card" role="alert">${msg('This assignment is not saved.')} ${problemText(failure)}</p>` : nothing}
      <div class="panel ${stage}" role="tabpanel" aria-labelledby="tab-${stage}">
        ${this.panel(stage, folder)}
      </div>`;
  }
}
