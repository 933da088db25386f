import { orderFor } from '../../worker/maze/arguments.js';
import { settled, type Rules, type SettledRules } from '../../worker/solvers/rules.js';

/** The largest maze that two solvers can race on. */
export const RACE_CELLS = 1_000_000;

/** One search, or two that race. */
export interface SearchPlan {
  rules: Rules;
  rival?: Rules;
}

/** The rules of each lane. Without an order or a textbook of its own, a solver takes the first one that the race has. */
export function lanesOf({ rules, rival }: SearchPlan): SettledRules[] {
  const shared = rules.order ?? settled(rules).order ?? (rival && settled(rival).order);
  return (rival ? [rules, rival] : [rules]).map((own) => {
    const order = own.order ?? (own.textbook === rules.textbook ? shared : undefined);
    const hasDiagonals = settled({ ...own, order: undefined }).diagonals !== 'none';
    return settled({ ...own, order: order && !hasDiagonals ? orderFor(order, false) : order });
  });
}

export function racesItself(plan: SearchPlan): boolean {
  const [first, second] = lanesOf(plan).map((rules) => JSON.stringify({ ...rules, textbook: undefined }));
  return first === second;
}

export const isSamePlan = (a: SearchPlan | undefined, b: SearchPlan | undefined): boolean =>
  JSON.stringify(a && lanesOf(a)) === JSON.stringify(b && lanesOf(b));
