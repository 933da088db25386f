import { argumentError, isCompass, oneOf, parseOrder, within } from '../maze/arguments.js';
import { isSquare } from '../maze/grid.js';
import type { GivenMaze } from '../maze/maze.js';
import { validMaze } from '../maze/validate.js';
import { hasDiagonals } from '../referee/space.js';
import { SEARCH_IDS, variantsWithin, type Expected, type SearchId } from '../referee/variants.js';
import {
  HEURISTICS,
  MARKINGS,
  PUSHES,
  STOPS,
  TIES,
  WEIGHT_RANGE,
  type Heuristic,
  type Marking,
  type Pushes,
  type Stop,
  type Ties,
} from '../solvers/rules.js';
import { nothingIn, partsOf, searchSpaceOf, type Answer, type AnswerOptions } from './answer.js';
import { likeliestPart } from './decide.js';
import { judgeVisits } from './visit-readings.js';
import type { VisitCheck } from './visit-verdict.js';
import { answerError } from './wording.js';

export interface VisitOptions extends AnswerOptions {
  search?: SearchId;
  order?: string;
  pushes?: Pushes;
  marking?: Marking;
  printing?: Marking;
  stop?: Stop;
  ties?: Ties;
  heuristic?: Heuristic;
  weight?: number;
}

/** Checks whether an answer is the order in which some common search visits cells. */
export function checkVisitOrder(given: GivenMaze, answer: Answer, options: VisitOptions = {}): VisitCheck {
  const space = searchSpaceOf(validMaze(given), options);
  if (!isSquare(space)) throw argumentError('needs-squares', { name: 'checkVisitOrder' });
  const expected = expectedOf(options);
  const parts = partsOf(space, answer);
  const best = likeliestPart(parts, 'visits', (part) => judgeVisits(space, part, options, expected));
  if (!best) throw nothingIn(answer, parts, 'no-coordinates');
  return best.check;
}

const CHOICES = {
  search: SEARCH_IDS,
  pushes: PUSHES,
  marking: MARKINGS,
  printing: MARKINGS,
  stop: STOPS,
  ties: TIES,
  heuristic: HEURISTICS,
};

/** Checks the options too. */
export function expectedOf(options: VisitOptions): Expected {
  const { search, printing, order, pushes, marking, stop, ties, heuristic, weight, textbook } = options;
  for (const [name, values] of Object.entries(CHOICES)) {
    const value = options[name as keyof typeof CHOICES];
    if (value !== undefined) oneOf<string>(name, value, values);
  }
  if (weight !== undefined) within('weight', weight, WEIGHT_RANGE.min, WEIGHT_RANGE.max);
  if (order !== undefined) {
    parseOrder(order);
    if (isCompass(order) && !hasDiagonals(options)) throw argumentError('order-needs-diagonals', undefined);
  }
  const prints = printing && ({ push: 'add', pop: 'take' } as const)[printing];
  const expected = {
    algorithm: search,
    prints,
    order,
    pushes,
    marking,
    stop,
    ties,
    heuristic,
    weight,
    textbook,
  };
  if (variantsWithin(expected).length === 0) throw answerError('no-such-variant', {});
  return expected;
}
