import { settled, type Rules, type SettledRules } from '../../worker/solvers/rules.js';

/** One search, or two that race. */
export interface SearchPlan {
  rules: Rules;
  rival?: Rules;
}

/** The rules of each lane. Without an order of its own, a solver takes the first one that the race has. */
export function lanesOf({ rules, rival }: SearchPlan): SettledRules[] {
  const order = rules.order ?? settled(rules).order ?? (rival && settled(rival).order);
  return (rival ? [rules, rival] : [rules]).map((own) => settled({ ...own, order: own.order ?? order }));
}

export const isSamePlan = (a: SearchPlan | undefined, b: SearchPlan | undefined): boolean =>
  JSON.stringify(a && lanesOf(a)) === JSON.stringify(b && lanesOf(b));
