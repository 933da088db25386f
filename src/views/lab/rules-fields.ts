/** The rules one level down. Only those that the solver has a use for are shown. */
import { msg } from '@lit/localize';
import { html, nothing } from 'lit';
import type { Diagonals } from '../../../worker/maze/diagonals.js';
import { aboutSolver, settled, WEIGHT_RANGE, type Rules } from '../../../worker/solvers/rules.js';
import { amount } from '../../i18n/format.js';
import { needsSquares } from '../../i18n/words/shapes.js';
import { select, valueOf, type Option } from '../../ui/controls.js';

export const diagonalsSelect = (
  value: Diagonals,
  onChange: (diagonals: Diagonals) => unknown,
  onSquares = true,
  prefix = '',
) =>
  select<Diagonals>({
    id: `${prefix}diagonals`,
    label: msg('Diagonals'),
    value,
    barred: (own) => !onSquares && own !== 'none' && needsSquares(),
    options: [
      ['none', msg('None')],
      ['clear', msg('Clear of corners')],
      ['any', msg('Past any block')],
    ],
    onChange,
  });

export const markingOptions = (): Option<Rules['marking']>[] => [
  ['push', msg('As it goes in')],
  ['pop', msg('As it comes out')],
];

export const stopOptions = (): Option<Rules['stop']>[] => [
  ['found', msg('On finding the goal')],
  ['taken', msg('On taking it out')],
  ['never', msg('When no cell is left')],
];

export function rulesFields(
  given: Rules,
  onChange: (changes: Partial<Rules>) => unknown,
  onSquares = true,
  prefix = '',
) {
  const rules = settled({ ...given, order: undefined });
  const { algorithm, pushes, weight } = rules;
  const { structure, straightOnly } = aboutSolver(rules);
  const field = <Name extends keyof Rules>(
    applies: boolean,
    name: Name,
    label: string,
    options: Option<Rules[Name]>[],
  ) =>
    applies
      ? select<Rules[Name]>({
          id: prefix + name,
          label,
          value: rules[name],
          options,
          onChange: (value) => onChange({ [name]: value }),
        })
      : nothing;
  return [
    straightOnly
      ? nothing
      : diagonalsSelect(rules.diagonals, (diagonals) => onChange({ diagonals }), onSquares, prefix),
    field(algorithm === 'dfs', 'pushes', msg('Pushes'), [
      ['one', msg('One neighbour at a time')],
      ['all', msg('All neighbours at once')],
    ]),
    field(pushes === 'all', 'marking', msg('Marks a cell'), markingOptions()),
    field(algorithm === 'dfs' || algorithm === 'bfs', 'stop', msg('Stops'), stopOptions()),
    field(onSquares && (algorithm === 'astar' || algorithm === 'greedy'), 'heuristic', msg('Heuristic'), [
      ['manhattan', msg('Manhattan')],
      ['octile', msg('Octile')],
      ['euclidean', msg('Euclidean')],
    ]),
    algorithm === 'astar'
      ? html`<div class="field">
          <label for="${prefix}weight">${msg('Weight of h')}: ${amount(weight)}</label>
          <input
            id="${prefix}weight"
            type="range"
            min=${WEIGHT_RANGE.min}
            max=${WEIGHT_RANGE.max}
            step="0.1"
            .value=${String(weight)}
            @input=${(event: Event) => onChange({ weight: Number(valueOf(event)) })}
          />
        </div>`
      : nothing,
    field(structure === 'priority-queue' && algorithm !== 'jps', 'ties', msg('Of equal keys, takes'), [
      ['newest', msg('The newest')],
      ['oldest', msg('The oldest')],
    ]),
  ];
}
