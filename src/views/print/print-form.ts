import { msg, str } from '@lit/localize';
import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { TRACED_SOLVERS } from '../../i18n/words/rules.js';
import { solverWords } from '../../i18n/words/solvers.js';
import { courseOf } from '../../state/course.js';
import type { Workspace } from '../../state/workspace.js';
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
import { orderField } from '../../ui/order-field.js';
import { weightSelect } from '../../ui/weight-select.js';
import { generatorMenu, textbookSelect } from '../lab/menus.js';
import {
  LONGEST_TITLE,
  NEWEST_METHOD,
  NUMBERS,
  PAPERS,
  PER_PAGE,
  PrintSetup,
  rulesOf,
  shortSeed,
  type Setup,
} from './setup.js';

function choice<Name extends 'kind' | 'paper' | 'perPage' | 'generator' | 'solver' | 'method'>(
  workspace: Workspace,
  name: Name,
  label: string,
  options: readonly (Option<Setup[Name]> | OptionGroup<Setup[Name]>)[],
) {
  const setup = workspace.own(PrintSetup);
  return select<Setup[Name]>({
    id: name,
    label,
    value: setup.state[name],
    options,
    onChange: (chosen) => setup.change({ [name]: chosen }),
  });
}

const wholeNumber = (workspace: Workspace, name: keyof typeof NUMBERS, label: string) =>
  numberField({
    ...NUMBERS[name],
    id: name,
    label,
    value: workspace.own(PrintSetup).state[name],
    onValue: (value) => workspace.own(PrintSetup).change({ [name]: value }),
  });

const flag = (workspace: Workspace, name: 'nameLine' | 'keys' | 'quickKey', label: string) =>
  checkbox(label, workspace.own(PrintSetup).state[name], (on) =>
    workspace.own(PrintSetup).change({ [name]: on }),
  );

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
    this.watch(PrintSetup);
  }

  private puzzleFields() {
    return html`<div class="pair">
      ${wholeNumber(this.workspace, 'rows', msg('Rows'))}
      ${wholeNumber(this.workspace, 'cols', msg('Columns'))}
      ${wholeNumber(this.workspace, 'count', msg('How many'))}
      ${choice(this.workspace, 'generator', msg('Generator'), generatorMenu())}
      ${wholeNumber(this.workspace, 'seed', msg('Seed'))}
      ${button(msg('New seed'), () => this.workspace.own(PrintSetup).change({ seed: shortSeed() }))}
    </div>`;
  }

  private traceFields() {
    const setup = this.workspace.own(PrintSetup);
    const { names } = setup.state;
    return html`<div class="pair">
        ${choice(
          this.workspace,
          'solver',
          msg('Solver'),
          optionsOf(TRACED_SOLVERS, (id) => solverWords[id]().name),
        )}
        ${wholeNumber(this.workspace, 'traceRows', msg('Rows'))}
        ${wholeNumber(this.workspace, 'traceCols', msg('Columns'))}
        ${wholeNumber(this.workspace, 'steps', msg('Steps in a trace'))}
        ${names.trim() ? nothing : wholeNumber(this.workspace, 'count', msg('How many'))}
      </div>
      ${textbookSelect(setup.state, (changes) => this.workspace.choices.changeRules({ ...courseOf(setup.state), ...changes }))}
      ${orderField(setup.state.order, rulesOf({ ...setup.state, order: undefined }).order, (order) => setup.change({ order }))}
      ${textField({ id: 'names', label: msg('Names, one a line (optional)'), lines: 3, value: names, onInput: (text) => setup.change({ names: text }) })}
      <div class="pair">
        ${wholeNumber(this.workspace, 'traceSeed', msg('Seed'))}
        ${button(msg('New seed'), () => setup.change({ traceSeed: shortSeed(), method: NEWEST_METHOD }))}
      </div>
      ${choice(this.workspace, 'method', msg('Method'), [
        [NEWEST_METHOD, msg('2: for new sets')],
        [1, msg('1: to reprint a set from Clew 1.0')],
      ])}`;
  }

  protected override render() {
    const setup = this.workspace.own(PrintSetup);
    const { kind, title, weight } = setup.state;

    return html`<div class="stack">
      ${choice(this.workspace, 'kind', msg('What to print'), [
        ['current', msg('This maze')],
        ['puzzles', msg('A set of puzzles')],
        ['traces', msg('Trace worksheets')],
      ])}
      ${kind === 'current' ? nothing : kind === 'puzzles' ? this.puzzleFields() : this.traceFields()}
      <div class="pair">
        ${choice(this.workspace, 'paper', msg('Paper'), optionsOf(PAPERS, String))}
        ${choice(this.workspace, 'perPage', msg('Mazes a page'), optionsOf(PER_PAGE, String))}
        ${textField({ id: 'title', label: msg('Title'), value: title, onInput: (text) => setup.change({ title: text }) })}
        ${weightSelect(weight, (chosen) => setup.change({ weight: chosen }))}
      </div>
      <small class="problem" ?hidden=${Array.from(title.trim()).length <= LONGEST_TITLE}
        >${msg(str`Only the title’s first ${LONGEST_TITLE} characters are printed.`)}</small
      >
      <div>
        ${flag(this.workspace, 'nameLine', msg('Name line'))}
        ${flag(this.workspace, 'keys', msg('Answer keys'))}
        ${flag(this.workspace, 'quickKey', msg('Quick key, one line a sheet'))}
      </div>
    </div>`;
  }
}
