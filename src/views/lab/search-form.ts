import { msg } from '@lit/localize';
import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { SolverId } from '../../../worker/maze/ids.js';
import { lanesOf } from '../../state/plan.js';
import type { Workspace } from '../../state/workspace.js';
import { button, select } from '../../ui/controls.js';
import { ClewElement } from '../../ui/element.js';
import { runShortcut } from '../../ui/keys.js';
import { orderField } from '../../ui/order-field.js';
import { cardTop } from '../shell/view-link.js';
import { solverMenu } from './menus.js';

export const solverSelect = ({ choices }: Workspace, hideLabel = false) =>
  select({
    id: 'solver',
    label: msg('Solver'),
    hideLabel,
    value: choices.state.rules.algorithm,
    options: solverMenu(),
    onChange: (algorithm) => choices.changeRules({ algorithm }),
  });

export const solveButton = ({ openMaze }: Workspace, solve: () => unknown) =>
  button(msg('Solve'), solve, { look: 'primary', disabled: !openMaze.state.maze });

@customElement('clew-search-form')
export class SearchForm extends ClewElement {
  static override styles = css`
    section.stack {
      gap: 6px;
    }
    .primary {
      margin-top: 2px;
    }
  `;

  /** The solver and Solve are somewhere else on the screen. */
  @property({ type: Boolean }) buttonless = false;

  constructor() {
    super();
    this.watch('choices', 'openMaze');
    this.listenToWindow('keydown', (event) => runShortcut(this.workspace, event, { s: () => this.solve() }));
  }

  solve(): void {
    void this.workspace.lab.solve();
    this.emit('run-started');
  }

  private compareWith(algorithm: SolverId | undefined): void {
    const { choices, lab, notices } = this.workspace;
    choices.change({ rival: algorithm && { algorithm } });
    notices.dismiss('problem');
    if (algorithm ?? lab.state.race) this.solve();
  }

  protected override render() {
    const { choices } = this.workspace;
    const { rules, rival } = choices.state;
    const usual = lanesOf({ rules: { ...rules, order: undefined }, rival }).find(({ order }) => order)?.order;
    // A link may still race a solver against itself.
    const others = solverMenu().map((group) => ({
      ...group,
      options: group.options.filter(([id]) => id !== rules.algorithm || id === rival?.algorithm),
    }));
    return html`<section class="card stack" aria-labelledby="heading-solve">
      ${cardTop(msg('Search'), 'solve')} ${this.buttonless ? nothing : solverSelect(this.workspace)}
      ${orderField(rules.order, usual, (order) => choices.changeRules({ order }))}
      ${select({ id: 'compare', label: msg('Compare with'), value: rival?.algorithm, options: [[undefined, msg('Nothing')], ...others], onChange: (id) => this.compareWith(id) })}
      ${this.buttonless ? nothing : solveButton(this.workspace, () => this.solve())}
    </section>`;
  }
}
