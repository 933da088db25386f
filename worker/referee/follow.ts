/** Follows one variant along a student's list, for as long as the two agree. */
import { STOPS, type Stop } from '../solvers/rules.js';
import type { Entry } from './frontier.js';
import { GuidedSearch, pathTo, type Listing } from './guided-search.js';
import type { SearchGraph } from './space.js';
import type { Variant } from './variants.js';

export interface Following {
  variant: Variant;
  /** It stands where the two part. */
  search: GuidedSearch;
  /** How many of the listed cells agree, and how many of those are not steps back. */
  matched: number;
  visits: number;
  /** The stops under which the search prints exactly the list. With none, it does not fit. */
  stops: Stop[];
  /** What the search prints next. Undefined if it is over. */
  due?: Entry;
  /** What it printed last. */
  last?: Entry;
  hasFoundGoal: boolean;
  omitsGoal: boolean;
}

export function follow(graph: SearchGraph, variant: Variant, listing: Listing): Following {
  const { cells } = listing;
  const search = new GuidedSearch(graph, variant, listing);
  const { printsOn } = search;
  const now: Following = {
    variant,
    search,
    matched: 0,
    visits: 0,
    stops: [],
    hasFoundGoal: false,
    omitsGoal: false,
  };
  const passed = new Set<Stop>();
  const fitsUnder = (stop: Stop) => {
    if ((variant.stop ?? stop) === stop && !now.stops.includes(stop)) now.stops.push(stop);
  };
  /** Whether the list ends with just these cells, or with the first few of them. */
  const endsWith = (rest: readonly number[]) =>
    cells.length - now.matched <= rest.length &&
    rest.every((cell, at) => now.matched + at >= cells.length || cells[now.matched + at] === cell);
  let isAddingGoal = false;

  for (const event of search.events()) {
    const { entry } = search;
    const isOver = now.matched === cells.length;
    if (event === 'found' || event === 'taken') {
      if (passed.has(event)) continue;
      passed.add(event);
      now.hasFoundGoal = isAddingGoal = true;
      if (endsWith(lastWords(variant, event, printsOn === 'take', entry))) fitsUnder(event);
      if (variant.stop === event) return ended(now, cells.length);
    } else if (event === printsOn && !isOver) {
      if (cells[now.matched] !== entry.cell)
        return now.stops.length > 0 ? ended(now, cells.length) : { ...now, due: entry };
      search.printed = ++now.matched;
      now.visits++;
      now.last = entry;
    } else if (event === printsOn) {
      // The search goes on for this one cell, to see which stops come with it.
      const isOmitted = variant.mayOmitGoal === true && graph.goals.has(entry.cell) && !now.omitsGoal;
      if (now.stops.length > 0 || !isOmitted)
        return { ...now, due: now.stops.length > 0 ? undefined : entry };
      now.omitsGoal = true;
    } else if (event === 'backtrack' && variant.backtracks && !isOver) {
      const printed = variant.backtracks === 'popped' ? entry : entry.from;
      if (printed && cells[now.matched] !== printed.cell)
        return now.stops.length > 0 ? ended(now, cells.length) : { ...now, due: printed };
      if (printed) now.matched++;
    } else if (event === 'take' && isAddingGoal) {
      // A loop that only sets a flag on finding the goal still adds the neighbours that come after it.
      if (isOver && variant.mayOmitGoal && !variant.stop && !passed.has('taken')) fitsUnder('found');
      isAddingGoal = false;
    }
  }
  if (now.matched === cells.length) for (const stop of STOPS) if (!passed.has(stop)) fitsUnder(stop);
  return ended(now, cells.length);
}

/** Follows a variant under each usual neighbour order. In a corridor all orders are alike, and one run serves them. */
export function followInEachOrder(graph: SearchGraph, variant: Variant, listing: Listing): Following[] {
  const runs: Following[] = [];
  return (variant.order ? [] : graph.usualOrders(variant)).map((order) => {
    const alike = runs.find(({ search }) => search.isAlikeUnder(order));
    if (!alike) runs.push(follow(graph, { ...variant, order }, listing));
    return { ...(alike ?? runs[runs.length - 1]), variant: { ...variant, order } };
  });
}

/** What a search may still print once it has stopped: the goal that it has found, or its stack as that unwinds. */
function lastWords(variant: Variant, stop: Stop, printsLate: boolean, goal: Entry): number[] {
  if (variant.backtracks) return pathTo(variant.backtracks === 'popped' ? goal : goal.from).reverse();
  return stop === 'found' && printsLate && variant.algorithm !== 'flood' ? [goal.cell] : [];
}

/** A list that fits is matched to its end, last words included. */
const ended = (now: Following, length: number): Following =>
  now.stops.length > 0 ? { ...now, matched: length } : now;
