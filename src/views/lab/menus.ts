import { msg } from '@lit/localize';
import { GENERATOR_IDS, SOLVER_IDS, type GeneratorId, type SolverId } from '../../../worker/maze/ids.js';
import { generatorWords } from '../../i18n/words/generators.js';
import { solverWords } from '../../i18n/words/solvers.js';
import { optionsOf, type OptionGroup } from '../../ui/controls.js';

/** Cuts a list of ids into groups, each of which begins at the id that has its heading. */
function grouped<Id extends string>(
  ids: readonly Id[],
  name: (id: Id) => string,
  headings: Partial<Record<Id, string>>,
) {
  const starts = ids.flatMap((id, index) => (id in headings ? [index] : []));
  return starts.map((start, index): OptionGroup<Id> => ({
    label: headings[ids[start]] ?? '',
    options: optionsOf(ids.slice(start, starts[index + 1]), name),
  }));
}

export const generatorMenu = () =>
  grouped<GeneratorId>(GENERATOR_IDS, (id) => generatorWords[id]().name, {
    backtracker: msg('Depth-first and its kin'),
    prim: msg('Spanning trees'),
    eller: msg('By rows and chambers'),
  });

export const solverMenu = () =>
  grouped<SolverId>(SOLVER_IDS, (id) => solverWords[id]().name, {
    dfs: msg('Stack and queue'),
    'right-hand': msg('Wall following'),
    astar: msg('Aimed at the goal'),
    tremaux: msg('With chalk or pencil'),
  });
