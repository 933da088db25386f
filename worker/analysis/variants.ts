/** The common ways to write a search, which a visit order is compared with. */
import { argumentError, isCompass, oneOf, parseOrder } from '../maze/arguments.js';
import type { Note } from '../maze/errors.js';
import { SEARCHES, type CheckedSearch } from '../maze/format-options.js';
import { MARKINGS, PUSHES, STOPS, type Marking, type Pushes, type Stop } from '../solvers/rules.js';
import { TEXTBOOKS } from '../solvers/textbooks.js';
import { hasDiagonals, type AnswerOptions } from './answer.js';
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

export function ordersFrom(letters: string): string[] {
  let orders = [''];
  for (let length = 0; length < letters.length; length++) {
    orders = orders.flatMap((order) =>
      Array.from(letters).flatMap((letter) => (order.includes(letter) ? [] : [order + letter])),
    );
  }
  return orders;
}

/** Round the compass from any point, or as two nested loops give them. */
const COMPASS_ORDERS = [
  ...['N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'NW'].map((_, first, all) => [
    ...all.slice(first),
    ...all.slice(0, first),
  ]),
  ['NW', 'N', 'NE', 'W', 'E', 'SW', 'S', 'SE'],
  ['NW', 'W', 'SW', 'N', 'S', 'NE', 'E', 'SE'],
].flatMap((points) => [points.join(), points.toReversed().join()]);

/** As in `solve`, a search ignores the rules of a textbook that it has no use for, and an explicit option wins. */
function formsInBook(forms: typeof FORMS, fixed: Fixed & AnswerOptions): typeof FORMS {
  if (fixed.textbook === undefined) return forms;
  const book = TEXTBOOKS[fixed.textbook];
  const narrowed = (some: typeof FORMS, key: 'pushes' | 'marking') =>
    some.some((form) => form[key] === book[key]) ? some.filter((form) => form[key] === book[key]) : some;
  return SEARCHES.flatMap((search) => {
    const own = forms.filter((form) => form.search === search);
    return narrowed(narrowed(own, 'pushes'), 'marking');
  });
}

export function methodsWithin(fixed: Fixed & AnswerOptions): Method[] {
  const { order = fixed.textbook && TEXTBOOKS[fixed.textbook].order } = fixed;
  const choices = { search: SEARCHES, pushes: PUSHES, marking: MARKINGS, printing: MARKINGS };
  let forms = FORMS;
  for (const key of ['search', 'pushes', 'marking', 'printing'] as const) {
    if (fixed[key] === undefined) continue;
    const value = oneOf<string>(key, fixed[key], choices[key]);
    forms = forms.filter((form) => form[key] === value);
  }
  forms = formsInBook(forms, fixed);
  if (order !== undefined) {
    parseOrder(order);
    if (isCompass(order) && !hasDiagonals(fixed)) throw argumentError('order-needs-diagonals', undefined);
    // Colouring takes any order, so it would excuse every breadth-first answer from the one fixed.
    if (fixed.search !== 'flood') forms = forms.filter(({ search }) => search !== 'flood');
  }
  if (forms.length === 0) throw answerError('no-such-variant', {});
  return forms.flatMap((form) => {
    const orders =
      form.search === 'flood'
        ? [null]
        : order
          ? [order]
          : [...ordersFrom(DEFAULT_ORDERS[form.search]), ...(hasDiagonals(fixed) ? COMPASS_ORDERS : [])];
    return orders.map((order) => ({ ...form, order }));
  });
}

export const stopsWithin = ({
  textbook,
  stop = textbook && TEXTBOOKS[textbook].stop,
}: Fixed & AnswerOptions): readonly Stop[] => (stop === undefined ? STOPS : [oneOf('stop', stop, STOPS)]);

/** The first of some variants that print the same, and of its rules only those that the others share. */
export function describe([first, ...rest]: Variant[]): Note[] {
  const { search, order, pushes, marking, stop } = first;
  const twins = rest.filter((twin) => twin.search === search);
  const stops = new Set([stop, ...twins.map((twin) => twin.stop)]);
  const ending =
    stops.size === 1
      ? [finding(`stops-${stop}`, {})]
      : stops.has('never')
        ? []
        : [finding('stops-at-goal', {})];
  if (order === null) return [finding('flood-by-waves', {}), ...ending];
  const code = search === 'bfs' ? 'bfs-in-order' : pushes === 'one' ? 'dfs-one-by-one' : 'dfs-all-at-once';
  const marks = twins.every((twin) => twin.marking === marking)
    ? [finding(`marks-on-${marking}`, {})]
    : code === 'dfs-one-by-one'
      ? [finding('or-marks-late', {})]
      : [];
  return [finding(code, { order }), ...marks, ...ending];
}
