import { msg } from '@lit/localize';
import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { TRACED_SOLVERS } from '../../i18n/words/rules.js';
import { solverWords } from '../../i18n/words/solvers.js';
import { orderInUse } from '../../state/run.js';
import {
  button,
  checkbox,
  optionsOf,
  select,
  textField,
  type Option,
  type OptionGroup,
} from '../../ui/controls.js';
import { ClewElement } from '../../ui/element.js';
import { numberField } from '../../ui/number-field.js';
import { weightSelect } from '../../ui/weight-select.js';
import { generatorMenu, ORDERS } from '../lab/menus.js';
import { NEWEST_METHOD, NUMBERS, PAPERS, PER_PAGE, setup, shortSeed, type Setup } from './setup.js';

/** A longer title would crowd out a small sheet's maze. */
const LONGEST_TITLE = 60;

function choice<Name extends 'kind' | 'paper' | 'perPage' | 'generator' | 'solver' | 'order' | 'method'>(
  name: Name,
  label: string,
  options: readonly (Option<Setup[Name]> | OptionGroup<Setup[Name]>)[],
  value = setup.state[name],
) {
  return select<Setup[Name]>({
    id: name,
    label,
    value,
    options,
    onChange: (chosen) => setup.change({ [name]: chosen }),
  });
}

const wholeNumber = (name: keyof typeof NUMBERS, label: string) =>
  numberField({
    ...NUMBERS[name],
    id: name,
    label,
    value: setup.state[name],
    onValue: (value) => setup.change({ [name]: value }),
  });

const flag = (name: 'nameLine' | 'keys' | 'quickKey', label: string) =>
  checkbox(label, setup.state[name], (on) => setup.change({ [name]: on }));

@customElement('clew-print-form')
export class PrintForm extends ClewElement {
  static override styles = css`
    .stack {
      gap: 6px;
    }
    .pair {
      gap: 4px 8px;
    }
    .pair > button {
      margin-top: calc(1.1375rem + 2px);
    }
  `;

  constructor() {
    super();
    this.watch(setup);
  }

  private puzzleFields() {
    return html`<div class="pair">
      ${wholeNumber('rows', msg('Rows'))} ${wholeNumber('cols', msg('Columns'))}
      ${wholeNumber('count', msg('How many'))} ${choice('generator', msg('Generator'), generatorMenu())}
      ${wholeNumber('seed', msg('Seed'))}
      ${button(msg('New seed'), () => setup.change({ seed: shortSeed() }))}
    </div>`;
  }

  private traceFields() {
    const { names, solver, order } = setup.state;
    return html`<div class="pair">
        ${choice(
          'solver',
          msg('Solver'),
          optionsOf(TRACED_SOLVERS, (id) => solverWords[id]().name),
        )}
        ${choice('order', msg('Neighbour order'), optionsOf(ORDERS, String), orderInUse({ solver, order }))}
        ${wholeNumber('traceRows', msg('Rows'))} ${wholeNumber('traceCols', msg('Columns'))}
        ${wholeNumber('steps', msg('Steps in a trace'))}
        ${names.trim() ? nothing : wholeNumber('count', msg('How many'))}
      </div>
      ${textField({ id: 'names', label: msg('Names, one a line (optional)'), lines: 3, value: names, onInput: (text) => setup.change({ names: text }) })}
      <div class="pair">
        ${wholeNumber('traceSeed', msg('Seed'))}
        ${button(msg('New seed'), () => setup.change({ traceSeed: shortSeed(), method: NEWEST_METHOD }))}
      </div>
      ${choice('method', msg('Method'), [
        [NEWEST_METHOD, msg('2: for new sets')],
        [1, msg('1: to reprint a set from Clew 1.0')],
      ])}`;
  }

  protected override render() {
    const { kind, title, weight } = setup.state;

    return html`<div class="stack">
      ${choice('kind', msg('What to print'), [
        ['current', msg('This maze')],
        ['puzzles', msg('A set of puzzles')],
        ['traces', msg('Trace worksheets')],
      ])}
      ${kind === 'current' ? nothing : kind === 'puzzles' ? this.puzzleFields() : this.traceFields()}
      <div class="pair">
        ${choice('paper', msg('Paper'), optionsOf(PAPERS, String))}
        ${choice('perPage', msg('Mazes a page'), optionsOf(PER_PAGE, String))}
        ${textField({ id: 'title', label: msg('Title'), value: title, onInput: (text) => setup.change({ title: Array.from(text).slice(0, LONGEST_TITLE).join('') }) })}
        ${weightSelect(weight, (chosen) => setup.change({ weight: chosen }))}
      </div>
      <div>
        ${flag('nameLine', msg('Name line'))} ${flag('keys', msg('Answer keys'))}
        ${flag('quickKey', msg('Quick key, one line a sheet'))}
      </div>
    </div>`;
  }
}
