import { msg } from '@lit/localize';
import { css, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { orderInWords } from '../../i18n/words/structures.js';
import { lanesOf } from '../../state/plan.js';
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
    this.watch('choices', 'openMaze');
    this.listenToWindow('keydown', (event) => runShortcut(this.workspace, event, { s: () => this.solve() }));
  }

  private solve(): void {
    void this.workspace.lab.solve();
    this.emit('run-started');
  }

  private submit(event: Event): void {
    event.preventDefault();
    this.solve();
  }

  protected override render() {
    const { choices, notices, openMaze } = this.workspace;
    const { rules, rival } = choices.state;
    const usual = lanesOf({ rules: { ...rules, order: undefined }, rival }).find(({ order }) => order)?.order;
    return html`<form aria-labelledby="heading" @submit=${this.submit}>
      <h2 id="heading" class="heading">${msg('Search')}</h2>
      ${select({ id: 'solver', label: msg('Solver'), value: rules.algorithm, options: solverMenu(), onChange: (algorithm) => choices.changeRules({ algorithm }) })}
      <div class="pair">
        ${select({
          id: 'order',
          label: msg('Neighbour order'),
          value: rules.order,
          options: [
            [undefined, usual ?? msg('Not used')],
            ...optionsOf(ORDERS, (own) => `${own}: ${orderInWords(own)}`),
          ],
          onChange: (order) => choices.changeRules({ order }),
        })}
        ${select({
          id: 'compare',
          label: msg('Compare with'),
          value: rival?.algorithm,
          options: [[undefined, msg('Nothing')], ...solverMenu()],
          onChange: (algorithm) => {
            choices.change({ rival: algorithm && { algorithm } });
            notices.dismiss('problem');
          },
        })}
      </div>
      <button class="go primary" @click=${leaveSpaceForPause} ?disabled=${!openMaze.state.maze}>
        ${msg('Solve')}
      </button>
    </form>`;
  }
}
