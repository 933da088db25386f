import { msg, str } from '@lit/localize';
import { css, html, nothing, unsafeCSS } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { orderFor, parseOrder, spellOrder } from '../../worker/maze/arguments.js';
import { WAY_LETTERS } from '../../worker/maze/grid.js';
import { orderInWords, wayName } from '../i18n/words/structures.js';
import { iconButton } from './controls.js';
import { ClewElement } from './element.js';
import { icon } from './icons.js';

/** The neighbour order, as four arrows or eight. Drag one, press it to try it sooner, or move it with the arrow keys. */
@customElement('clew-order')
export class OrderField extends ClewElement {
  static override styles = css`
    [role='group'] {
      display: flex;
      gap: var(--space-1);
      align-items: center;
    }
    .label {
      flex: 1;
      line-height: 1.15;
    }
    .way {
      --control: var(--size, 32px);
      min-width: 0;
      cursor: grab;
      touch-action: none;
    }
    .eight {
      --size: 24px;
      flex-wrap: wrap;
    }
    .eight .label {
      flex-basis: 100%;
    }
    ${unsafeCSS([0, 90, 180, 270, 45, 135, 225, 315].map((angle, way) => `.way-${way} svg { rotate: ${angle}deg }`).join(''))}
  `;

  /** Undefined while the solver's own order is used. */
  @property({ attribute: false }) chosen: string | undefined;
  /** Undefined if the solver has no use for an order. */
  @property({ attribute: false }) usual: string | undefined;
  @property({ attribute: false }) onChange: (order: string | undefined) => unknown = () => undefined;
  @property({ type: Boolean }) diagonal = false;
  private drag: { way: number; hasMoved: boolean } | undefined;

  private get order(): number[] {
    return parseOrder(orderFor(this.chosen ?? this.usual ?? WAY_LETTERS, this.diagonal));
  }

  private async moveTo(way: number, place: number): Promise<void> {
    const order = spellOrder(this.order.filter((other) => other !== way).toSpliced(place, 0, way));
    if (order === spellOrder(this.order)) return;
    this.onChange((this.chosen = order));
    // The focus goes with the arrow.
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>(`.way-${way}`)?.focus();
  }

  private onDrag({ clientX, buttons }: PointerEvent): void {
    if (!this.drag || buttons === 0) return;
    const ways = Array.from(this.renderRoot.querySelectorAll('.way'), (way) => way.getBoundingClientRect());
    const place = Math.max(
      0,
      ways.findLastIndex(({ left }) => clientX >= left),
    );
    this.drag.hasMoved ||= place !== this.order.indexOf(this.drag.way);
    void this.moveTo(this.drag.way, place);
  }

  private way(way: number, place: number) {
    const { length } = this.order;
    const name = wayName(way);
    const onKey = (event: KeyboardEvent) => {
      if (event.key !== 'ArrowLeft' && event.key !== 'ArrowRight') return;
      event.preventDefault();
      void this.moveTo(way, event.key === 'ArrowLeft' ? Math.max(0, place - 1) : place + 1);
    };
    const onClick = ({ detail: clicks }: MouseEvent) => {
      if (clicks === 0 || !this.drag?.hasMoved) void this.moveTo(way, (place + length - 1) % length);
    };
    return html`<button
      type="button"
      class="way icon way-${way}"
      aria-label=${place > 0 ? msg(str`Try ${name} sooner`) : msg(str`Try ${name} last`)}
      title=${msg('Drag or press to rearrange')}
      ?disabled=${!this.usual}
      @pointerdown=${() => (this.drag = { way, hasMoved: false })}
      @click=${onClick}
      @keydown=${onKey}
    >
      ${icon('arrow')}
    </button>`;
  }

  protected override render() {
    const isOwn = this.chosen !== undefined && this.usual !== undefined && this.chosen !== this.usual;
    return html`<div
      role="group"
      class=${this.diagonal ? 'eight' : ''}
      aria-label=${msg('Neighbour order')}
      @pointermove=${this.onDrag}
      @pointerup=${() => setTimeout(() => (this.drag = undefined))}
    >
      <span class="label" aria-hidden="true">${msg('Tries', { desc: 'the neighbours, in this order' })}</span>
      <span class="unseen" aria-live="polite">${orderInWords(spellOrder(this.order))}</span>
      ${isOwn ? iconButton('undo', msg('Use the usual order'), () => this.onChange(undefined), { look: 'quiet small' }) : nothing}
      ${this.order.map((way, place) => this.way(way, place))}
    </div>`;
  }
}

export const orderField = (
  chosen: string | undefined,
  usual: string | undefined,
  onChange: OrderField['onChange'],
  diagonal = false,
) =>
  html`<clew-order
    ?diagonal=${diagonal}
    .chosen=${live(chosen)}
    .usual=${usual}
    .onChange=${onChange}
  ></clew-order>`;
