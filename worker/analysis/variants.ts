/** The common ways to write a search, which a visit order is compared with. */
import { oneOf, parseOrder } from '../maze/arguments.js';
import type { Note } from '../maze/errors.js';
import { SEARCHES, type CheckedSearch } from '../maze/format-options.js';
import { MARKINGS, PUSHES, STOPS, type Marking, type Pushes, type Stop } from '../solvers/rules.js';
import { answerError, finding } from './wording.js';

export interface Variant {
  search: CheckedSearch;
  /** The order in which neighbours are tried, such as `DRLU`. Null for `flood`, which may take any. */
  order: string | null;
  pushes: Pushes;
  marking: Marking;
  /** Whether a cell is printed as it goes in or as it comes out. */
  printing: Marking;
  stop: Stop;
}

/** What a teacher may fix. */
export type Fixed = Partial<Omit<Variant, 'order'>> & { order?: string };
/** A variant but for its stop: one run of a search serves all three stops. */
export type Method = Omit<Variant, 'stop'>;

/** Clew's own `dfs` and `bfs` come first, so that they win a tie. */
const FORMS: Omit<Method, 'order'>[] = [
  { search: 'dfs', pushes: 'one', marking: 'push', printing: 'push' },
  { search: 'bfs', pushes: 'all', marking: 'push', printing: 'push' },
  { search: 'bfs', pushes: 'all', marking: 'push', printing: 'pop' },
  { search: 'bfs', pushes: 'all', marking: 'pop', printing: 'pop' },
  { search: 'dfs', pushes: 'all', marking: 'pop', printing: 'pop' },
  { search: 'dfs', pushes: 'all', marking: 'push', printing: 'pop' },
  { search: 'dfs', pushes: 'all', marking: 'push', printing: 'push' },
  { search: 'flood', pushes: 'all', marking: 'push', printing: 'push' },
];
const DEFAULT_ORDERS = { dfs: 'DRLU', bfs: 'DLRU' };

function ordersFrom(letters: string): string[] {
  let orders = [''];
  for (let length = 0; length < letters.length; length++) {
    orders = orders.flatMap((order) =>
      Array.from(letters).flatMap((letter) => (order.includes(letter) ? [] : [order + letter])),
    );
  }
  return orders;
}

export function methodsWithin(fixed: Fixed): Method[] {
  const choices = { search: SEARCHES, pushes: PUSHES, marking: MARKINGS, printing: MARKINGS };
  let forms = FORMS;
  for (const key of ['search', 'pushes', 'marking', 'printing'] as const) {
    if (fixed[key] === undefined) continue;
    const value = oneOf<string>(key, fixed[key], choices[key]);
    forms = forms.filter((form) => form[key] === value);
  }
  if (fixed.order !== undefined) {
    parseOrder(fixed.order);
    // Colouring takes any order, so it would excuse every breadth-first answer from the one fixed.
    if (fixed.search !== 'flood') forms = forms.filter(({ search }) => search !== 'flood');
  }
  if (forms.length === 0) throw answerError('no-such-variant', {});
  return forms.flatMap((form) => {
    const orders =
      form.search === 'flood'
        ? [null]
        : fixed.order
          ? [fixed.order]
          : ordersFrom(DEFAULT_ORDERS[form.search]);
    return orders.map((order) => ({ ...form, order }));
  });
}

export const stopsWithin = ({ stop }: Fixed): readonly Stop[] =>
  stop === undefined ? STOPS : [oneOf('stop', stop, STOPS)];

export function describe({ search, order, pushes, marking, stop }: Variant): Note[] {
  const ending = finding(`stops-${stop}`, {});
  if (order === null) return [finding('flood-by-waves', {}), ending];
  const code = search === 'bfs' ? 'bfs-in-order' : pushes === 'one' ? 'dfs-one-by-one' : 'dfs-all-at-once';
  return [finding(code, { order }), finding(`marks-on-${marking}`, {}), ending];
}
