import { msg, str } from '@lit/localize';
import { css, html } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import { percent } from '../../i18n/format.js';
import { SEED_RANGE, sideRange } from '../../state/choices.js';
import type { Workspace } from '../../state/workspace.js';
import { checkbox, select, valueOf } from '../../ui/controls.js';
import { ClewElement } from '../../ui/element.js';
import { leaveSpaceForPause, runShortcut } from '../../ui/keys.js';
import { numberField } from '../../ui/number-field.js';
import { NARROW } from '../../ui/styles.js';
import { formStyles } from './form-styles.js';
import { generatorMenu } from './menus.js';

const sideField = ({ choices }: Workspace, side: 'rows' | 'cols', label: string) =>
  numberField({
    id: side,
    label,
    value: choices.state[side],
    ...sideRange(choices.state.anySize),
    onValue: (value) => choices.change({ [side]: value }),
  });

const seedField = ({ choices }: Workspace) =>
  numberField({
    id: 'seed',
    label: msg('Seed'),
    placeholder: msg('A new one each time'),
    value: choices.state.seed,
    ...SEED_RANGE,
    onValue: (seed) => choices.change({ seed }),
    onEmpty: () => choices.change({ seed: undefined }),
  });

@customElement('clew-maze-form')
export class MazeForm extends ClewElement {
  static override styles = [
    formStyles,
    css`
      .field.loops {
        gap: 0;
      }
      :host {
        --rank: 2;
      }
      @media ${NARROW} {
        form > :is(.pair, .check) {
          order: 3;
        }
      }
    `,
  ];

  @query('details') private more!: HTMLDetailsElement;

  constructor() {
    super();
    this.watch('choices');
    this.listenToWindow('keydown', (event) =>
      runShortcut(this.workspace, event, { g: () => this.generate() }),
    );
  }

  private generate(): void {
    const invalid = this.renderRoot.querySelector<HTMLElement>('[aria-invalid=true]');
    if (invalid) {
      this.more.open ||= this.more.contains(invalid);
      invalid.focus();
      return;
    }
    void this.workspace.lab.generate();
    this.emit('run-started');
  }

  private submit(event: Event): void {
    event.preventDefault();
    this.generate();
  }

  protected override render() {
    const { choices } = this.workspace;
    const { anySize, generator, loops, seed } = choices.state;
    const inUse = [loops > 0 && percent(loops), seed].filter(
      (value) => value !== false && value !== undefined && !Number.isNaN(value),
    );
    return html`<form novalidate aria-labelledby="heading" @submit=${this.submit}>
      <h2 id="heading" class="heading">${msg('Maze')}</h2>
      <div class="pair">
        ${sideField(this.workspace, 'rows', msg('Rows'))} ${sideField(this.workspace, 'cols', msg('Columns'))}
      </div>
      ${checkbox(msg('Any size'), anySize, (checked) => choices.change({ anySize: checked }))}
      ${select({ id: 'generator', label: msg('Generator'), value: generator, options: generatorMenu(), onChange: (id) => choices.change({ generator: id }) })}
      <details>
        <summary>${[msg('Loops and seed'), ...inUse].join(' · ')}</summary>
        <div class="stack">
          <div class="field loops">
            <label for="loops">${msg('Loops')}</label>
            <input
              id="loops"
              type="range"
              min="0"
              max="100"
              step="1"
              aria-describedby="loops-meaning"
              .value=${String(loops * 100)}
              @input=${(event: Event) => choices.change({ loops: Number(valueOf(event)) / 100 })}
            />
            <small id="loops-meaning"
              >${loops > 0 ? msg(str`Opens ${percent(loops)} of the dead ends`) : msg('None: a perfect maze')}</small
            >
          </div>
          ${seedField(this.workspace)}
        </div>
      </details>
      <button class="go repeats" @click=${leaveSpaceForPause}>${msg('Generate')}</button>
    </form>`;
  }
}
