import { msg } from '@lit/localize';
import { css, html, type CSSResultGroup } from 'lit';
import { iconButton } from './controls.js';
import { ClewElement } from './element.js';

/** A modal dialog that opens when it joins the page, and sends `dialog-closed` when it is done. */
export abstract class ClewDialog extends ClewElement {
  static override styles: CSSResultGroup = css`
    dialog {
      /* The top layer needs none, but accessibility checkers go by it and would put the navigation on top. */
      z-index: 3;
      width: min(var(--dialog-width, 34rem), 100vw - 16px);
      max-width: none;
      max-height: calc(100dvh - 24px);
      padding: 0;
      border: 1px solid var(--rule);
      border-radius: 14px;
      background: var(--paper);
      color: inherit;
      box-shadow: 0 16px 48px #0005;
    }
    dialog[open] {
      display: flex;
      flex-direction: column;
    }
    dialog::backdrop {
      background: #14161b99;
    }
    .top,
    .bottom {
      display: flex;
      gap: var(--space-2);
      align-items: center;
      padding: 12px 16px;
      background: var(--surface);
    }
    .top {
      justify-content: space-between;
      border-bottom: 1px solid var(--rule);
    }
    .bottom {
      flex-wrap: wrap;
      justify-content: end;
      border-top: 1px solid var(--rule);
    }
    .bottom > p {
      flex: 1;
    }
    .top h2 {
      font: 600 var(--text-5) var(--serif);
    }
    .body {
      grid-auto-rows: max-content;
      gap: var(--space-3);
      padding: 16px;
      overflow: auto;
    }
  `;

  protected abstract heading(): string;
  protected abstract body(): unknown;
  protected abstract buttons(): unknown;

  protected close(): void {
    this.renderRoot.querySelector('dialog')?.close();
  }

  protected override firstUpdated(): void {
    this.renderRoot.querySelector('dialog')?.showModal();
  }

  protected override render() {
    return html`<dialog aria-labelledby="heading" @close=${() => this.emit('dialog-closed')}>
      <div class="top">
        <h2 id="heading">${this.heading()}</h2>
        ${iconButton('close', msg('Close'), () => this.close(), { look: 'quiet' })}
      </div>
      <div class="body stack">${this.body()}</div>
      <div class="bottom">${this.buttons()}</div>
    </dialog>`;
  }
}
