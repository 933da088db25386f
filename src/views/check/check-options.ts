/** What a teacher can fix, where the checks would otherwise work it out. */
import { msg } from '@lit/localize';
import { html, nothing } from 'lit';
import type { VisitOptions } from '../../../worker/analysis/check-visit-order.js';
import { SEARCHES } from '../../../worker/maze/format-options.js';
import { settled } from '../../../worker/solvers/rules.js';
import { solverWords } from '../../i18n/words/solvers.js';
import { checkbox, optionsOf, select, type Option } from '../../ui/controls.js';
import { orderField } from '../../ui/order-field.js';

export function checkOptions(options: VisitOptions, onChange: (changes: VisitOptions) => void) {
  const field = <Name extends keyof VisitOptions>(
    name: Name,
    label: string,
    values: Option<VisitOptions[Name]>[],
  ) =>
    select<VisitOptions[Name]>({
      id: name,
      label,
      value: options[name],
      options: [[undefined, msg('Work it out')], ...values],
      onChange: (value) => onChange({ [name]: value }),
    });
  const visitFields = () => [
    field(
      'search',
      msg('Search'),
      optionsOf(SEARCHES, (id) => solverWords[id]().name),
    ),
    field('marking', msg('Marks a cell'), [
      ['push', msg('As it goes in')],
      ['pop', msg('As it comes out')],
    ]),
    field('stop', msg('Stops'), [
      ['found', msg('On finding the goal')],
      ['taken', msg('On taking it out')],
      ['never', msg('When no cell is left')],
    ]),
  ];
  return html`<div class="pair">${visitFields()}</div>
    ${checkbox(msg('Demand one neighbour order'), options.order !== undefined, (fixed) => onChange({ order: fixed ? settled({ algorithm: options.search ?? 'dfs' }).order : undefined }))}
    ${options.order ? orderField(options.order, options.order, (order) => onChange({ order })) : nothing}`;
}
