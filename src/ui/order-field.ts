import { msg, str } from '@lit/localize';
import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { WAY_LETTERS } from '../../worker/maze/grid.js';
import { orderInWords, wayName } from '../i18n/words/structures.js';
import { iconButton } from './controls.js';
import { ClewElement } from './element.js';
import { icon } from './icons.js';

/** The neighbour order, as four arrows. Drag one, press it to try it sooner, or move it with the arrow keys. */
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
      --control: 32px;
      cursor: grab;
      touch-action: none;
    }
    .R svg {
      rotate: 90deg;
    }
    .D svg {
      rotate: 180deg;
    }
    .L svg {
      rotate: 270deg;
    }
  `;

  /** Undefined while the solver's own order is used. */
  @property({ attribute: false }) chosen: string | undefined;
  /** Undefined if the solver has no use for an order. */
  @property({ attribute: false }) usual: string | undefined;
  @property({ attribute: false }) onChange: (order: string | undefined) => unknown = () => undefined;
  private drag: { letter: string; hasMoved: boolean } | undefined;

  private get order(): string {
    return this.chosen ?? this.usual ?? WAY_LETTERS;
  }

  private async moveTo(letter: string, place: number): Promise<void> {
    const others = this.order.replace(letter, '');
    const order = others.slice(0, place) + letter + others.slice(place);
    if (order === this.order) return;
    this.onChange((this.chosen = order));
    // Moving a button in the page drops its focus.
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>(`.${letter}`)?.focus();
  }

  private onDrag({ clientX, buttons }: PointerEvent): void {
    if (!this.drag || buttons === 0) return;
    const ways = Array.from(this.renderRoot.querySelectorAll('.way'), (way) => way.getBoundingClientRect());
    const place = Math.max(
      0,
      ways.findLastIndex(({ left }) => clientX >= left),
    );
    this.drag.hasMoved ||= place !== this.order.indexOf(this.drag.letter);
    void this.moveTo(this.drag.letter, place);
  }

  private way(letter: string, place: number) {
    const { length } = this.order;
    const name = wayName(WAY_LETTERS.indexOf(letter));
    const onKey = (event: KeyboardEvent) => {
      if (event.key !== 'ArrowLeft' && event.key !== 'ArrowRight') return;
      event.preventDefault();
      void this.moveTo(letter, event.key === 'ArrowLeft' ? Math.max(0, place - 1) : place + 1);
    };
    const onClick = ({ detail: clicks }: MouseEvent) => {
      if (clicks === 0 || !this.drag?.hasMoved) void this.moveTo(letter, (place + length - 1) % length);
    };
    return html`<button
      type="button"
      class="way icon ${letter}"
      aria-label=${place > 0 ? msg(str`Try ${name} sooner`) : msg(str`Try ${name} last`)}
      title=${msg('Drag or press to rearrange')}
      ?disabled=${!this.usual}
      @pointerdown=${() => (this.drag = { letter, hasMoved: false })}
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
      aria-label=${msg('Neighbour order')}
      @pointermove=${this.onDrag}
      @pointerup=${() => setTimeout(() => (this.drag = undefined))}
    >
      <span class="label" aria-hidden="true">${msg('Tries', { desc: 'the neighbours, in this order' })}</span>
      <span class="unseen" aria-live="polite">${orderInWords(this.order)}</span>
      ${isOwn ? iconButton('undo', msg('Use the usual order'), () => this.onChange(undefined), { look: 'quiet small' }) : nothing}
      ${repeat(Array.from(this.order), String, (letter, place) => this.way(letter, place))}
    </div>`;
  }
}

export const orderField = (
  chosen: string | undefined,
  usual: string | undefined,
  onChange: OrderField['onChange'],
) => html`<clew-order .chosen=${live(chosen)} .usual=${usual} .onChange=${onChange}></clew-order>`;
