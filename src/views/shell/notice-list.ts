import { msg } from '@lit/localize';
import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { progressText } from '../../i18n/format.js';
import { type Job } from '../../state/jobs.js';
import { type Notice } from '../../state/notices.js';
import { button, iconButton } from '../../ui/controls.js';
import { ClewElement } from '../../ui/element.js';
import { NARROW } from '../../ui/styles.js';

/** The notices, in the corner beside the maze. */
@customElement('clew-notices')
export class NoticeList extends ClewElement {
  static override styles = css`
    :host {
      position: fixed;
      z-index: 2;
      inset: auto 20px 66px auto;
      width: min(22rem, 25vw);
      pointer-events: none;
    }
    .card {
      display: flex;
      gap: 4px;
      align-items: start;
      justify-content: space-between;
      padding: 6px 6px 6px 12px;
      border-color: var(--edge);
      box-shadow: 0 4px 16px #0003;
      font-size: 0.875rem;
    }
    .card.is-problem {
      border-inline-start: 4px solid var(--thread);
    }
    .card.job {
      gap: 8px;
      align-items: center;
      padding-inline-end: 12px;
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
      pointer-events: auto;
      font-weight: 600;
    }
    @media ${NARROW} {
      :host {
        inset: auto 0 calc(var(--links-height) + max(6px, env(safe-area-inset-bottom)));
        width: auto;
        --control: 30px;
      }
      /* Slim strips on top of the links, so that a first visit's news leaves Generate in sight. */
      .stack {
        gap: 0;
      }
      .card {
        padding-block: 0;
        border-width: 1px 0 0;
        border-radius: 0;
        background: var(--sunken);
        box-shadow: none;
      }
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
    return html`<div class="card ${isProblem ? 'is-problem' : ''}">
      <p>
        ${isProblem ? html`<span role="alert">${text()}</span>` : text()}
        ${action && button(action.label(), act, { look: 'link' })}
      </p>
      ${iconButton('close', msg('Dismiss'), () => notices.dismiss(topic), { look: 'quiet' })}
    </div>`;
  }

  private job({ label, share, cancel }: Job) {
    return html`<div class="card job">
      <p>${label()} ${share === undefined ? '' : progressText(share)}</p>
      <progress aria-label=${msg('Progress')} value=${share ?? nothing}></progress>
      ${button(msg('Cancel'), cancel, { look: 'link' })}
    </div>`;
  }

  protected override render() {
    const { jobs, notices } = this.workspace;
    return html`<section class="stack" aria-label=${msg('Notices')} aria-live="polite">
      ${repeat(
        notices.state.list,
        ({ topic }) => topic,
        (notice) => this.notice(notice),
      )}
      ${jobs.state.list.map((job) => this.job(job))}
    </section>`;
  }
}
