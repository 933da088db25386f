import { msg } from '@lit/localize';
import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { progressText } from '../i18n/format.js';
import { type Job } from '../state/jobs.js';
import { type Notice } from '../state/notices.js';
import { button, iconButton } from '../ui/controls.js';
import { ClewElement } from '../ui/element.js';

/** The notices, as strips of their own under the screen, so that they cover nothing. */
@customElement('clew-notices')
export class NoticeList extends ClewElement {
  static override styles = css`
    .strip {
      display: flex;
      gap: var(--space-2);
      align-items: center;
      justify-content: space-between;
      padding: 2px var(--space-2) 2px min(var(--space-4), 3vw);
      border-top: 1px solid var(--rule);
      background: var(--sunken);
    }
    .is-problem {
      background: var(--thread-wash);
      box-shadow: inset 4px 0 var(--thread);
    }
    progress {
      flex: 1;
      min-width: 2rem;
      accent-color: var(--thread);
    }
    p {
      padding-block: 5px;
      overflow-wrap: anywhere;
    }
    button {
      margin-inline: var(--space-1);
      font-weight: 600;
    }
    @media print {
      :host {
        display: none;
      }
    }
  `;

  constructor() {
    super();
    this.watch('notices', 'jobs', 'openMaze');
  }

  private notice({ topic, text, isProblem, action }: Notice) {
    const { notices } = this.workspace;
    const act = () => {
      notices.dismiss(topic);
      action?.run();
    };
    return html`<div class="strip ${isProblem ? 'is-problem' : ''}">
      <p>
        ${isProblem ? html`<span role="alert">${text()}</span>` : text()}
        ${action && button(action.label(), act, { look: 'small' })}
      </p>
      ${iconButton('close', msg('Dismiss'), () => notices.dismiss(topic), { look: 'quiet small' })}
    </div>`;
  }

  private job({ label, share, cancel }: Job) {
    return html`<div class="strip">
      <p>${label()} ${share === undefined ? '' : progressText(share)}</p>
      <progress aria-label=${msg('Progress')} value=${share ?? nothing}></progress>
      ${button(msg('Cancel'), cancel, { look: 'small' })}
    </div>`;
  }

  protected override render() {
    const { jobs, notices } = this.workspace;
    return html`<section aria-label=${msg('Notices')} aria-live="polite">
      ${notices.state.list.map((notice) => keyed(notice.topic, this.notice(notice)))}
      ${jobs.state.list.map((job) => this.job(job))}
    </section>`;
  }
}
