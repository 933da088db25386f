import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { ClewElement } from '../../ui/element.js';
import { cardTop } from '../shell/view-link.js';
import type { Line } from './words-of.js';

/** Pseudo-code, with the current line lit. */
@customElement('clew-code')
export class CodePanel extends ClewElement {
  static override styles = css`
    .stack {
      gap: var(--space-1);
    }
    ol {
      margin-inline: -6px;
      padding: 0;
      font: var(--code-size, var(--text-1)) / 1.35 var(--mono);
      list-style: none;
    }
    li {
      padding: 0.2em 4px 0.2em calc(5px + (var(--indent, 0) + 1) * 1.5ch);
      border-inline-start: 3px solid transparent;
      border-radius: 4px;
      text-indent: -1.5ch;
      transition: background-color var(--quick);
    }
    .indent-1 {
      --indent: 1;
    }
    .indent-2 {
      --indent: 2;
    }
    li[aria-current] {
      border-color: var(--thread);
      background: var(--thread-wash);
    }
    @media (forced-colors: active) {
      li:not([aria-current]) {
        border-color: Canvas;
      }
      li[aria-current] {
        outline: 1px solid Highlight;
      }
    }
  `;

  @property() name = '';
  @property({ attribute: false }) lines: readonly Line[] = [];

  protected override render() {
    return html`<div class="card stack">
      ${cardTop(this.name, 'steps')}
      <ol aria-labelledby="heading-steps">
        ${this.lines.map(({ indent, words, lit }) => html`<li class="indent-${indent}" aria-current=${lit ? 'step' : nothing}>${words[0]}</li>`)}
      </ol>
      <slot></slot>
    </div>`;
  }
}
