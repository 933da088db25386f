import { msg } from '@lit/localize';
import { css, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { orderInWords } from '../../i18n/words/structures.js';
import { choices } from '../../state/choices.js';
import { desk } from '../../state/desk.js';
import { lab } from '../../state/lab.js';
import { notices } from '../../state/notices.js';
import { orderInUse } from '../../state/run.js';
import { optionsOf, select } from '../../ui/controls.js';
import { ClewElement } from '../../ui/element.js';
import { leaveSpaceForPause, runShortcut } from '../../ui/keys.js';
import { formStyles } from './form-styles.js';
import { ORDERS, solverMenu } from './menus.js';

@customElement('clew-search-form')
export class SearchForm extends ClewElement {
  static override styles = [
    formStyles,
    css`
      :host {
        --rank: 1;
      }
      .pair {
        align-items: end;
      }
      .pair select {
        padding-inline: 6px 0;
        font-size: 0.875rem;
      }
    `,
  ];

  constructor() {
    super();
    this.watch(choices, desk);
    this.listenToWindow('keydown', (event) => runShortcut(event, { s: () => this.solve() }));
  }

  private solve(): void {
    void lab.solve();
    this.emit('run-started');
  }

  private submit(event: Event): void {
    event.preventDefault();
    this.solve();
  }

  protected override render() {
    const { solver, order, compare } = choices.state;
    const usual = orderInUse({ solver, compare });
    return html`<form aria-labelledby="heading" @submit=${this.submit}>
      <h2 id="heading" class="heading">${msg('Search')}</h2>
      ${select({ id: 'solver', label: msg('Solver'), value: solver, options: solverMenu(), onChange: (id) => choices.change({ solver: id }) })}
      <div class="pair">
        ${select({
          id: 'order',
          label: msg('Neighbour order'),
          value: order,
          options: [
            [undefined, usual ?? msg('Not used')],
            ...optionsOf(ORDERS, (own) => `${own}: ${orderInWords(own)}`),
          ],
          onChange: (chosen) => choices.change({ order: chosen }),
        })}
        ${select({
          id: 'compare',
          label: msg('Compare with'),
          value: compare,
          options: [[undefined, msg('Nothing')], ...solverMenu()],
          onChange: (id) => {
            choices.change({ compare: id });
            notices.dismiss('problem');
          },
        })}
      </div>
      <button class="go primary" @click=${leaveSpaceForPause} ?disabled=${!desk.state.maze}>
        ${msg('Solve')}
      </button>
    </form>`;
  }
}
