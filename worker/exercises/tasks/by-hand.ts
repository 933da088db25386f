/** What the kinds of task share: a question as the referee sees it, and mazes to ask about. */
import { generate } from '../../generators/generate.js';
import { NO_CELL } from '../../maze/grid.js';
import type { Maze } from '../../maze/maze.js';
import type { Random } from '../../maze/random.js';
import { mistakeAt, type Mistake } from '../../referee/mistakes.js';
import { momentsIn, type Moment } from '../../referee/moments.js';
import { refereeUnder } from '../../referee/referee.js';
import { graphOf, type SearchGraph } from '../../referee/space.js';
import { hasKeys, variantOf, type Variant } from '../../referee/variants.js';
import { settled } from '../../solvers/rules.js';
import type { Question, TracedRules } from '../question.js';

/** Homework's mazes are squares of this many cells a side. */
export interface Side {
  side: 5 | 6 | 7 | 8;
}

/** A student writes a cell down as it is marked or, in a search with keys, as it is taken. */
export const searchOf = (maze: Maze, rules: TracedRules): [SearchGraph, Variant] => [
  graphOf({ ...maze, diagonals: settled(rules).diagonals }),
  variantOf(rules, hasKeys(rules.algorithm) ? 'take' : 'mark'),
];

export const momentsOf = (maze: Maze, rules: TracedRules): Moment[] => momentsIn(...searchOf(maze, rules));

/** The first mistake in the next `count` cells of a search, or in all that are left of it. */
export function mistakeInOrder(
  { maze, rules, given }: Question,
  answer: readonly number[],
  count = Infinity,
): Mistake | undefined {
  const { mistake } = refereeUnder(...searchOf(maze, rules), [...given, ...answer.slice(0, count)]);
  const after = (mistake?.after ?? Infinity) - given.length;
  if (mistake && after < count)
    return { ...mistake, after, kind: answer.length === 0 ? 'blank' : mistake.kind };
  return answer.length > count
    ? mistakeAt('went-on', count, { picked: answer.at(count) ?? NO_CELL })
    : undefined;
}

/** Draws mazes, each with a random start and no goal, until one serves. */
export function firstThatServes<Found>(
  { side }: Side,
  random: Random,
  attempt: (maze: Maze) => Found | undefined,
): Found {
  for (;;) {
    const walls = generate({
      rows: side,
      cols: side,
      algorithm: 'wilson',
      loops: 0.6,
      seed: random.bits() >>> 0,
    });
    const found = attempt({ ...walls, recipe: undefined, start: random.below(side * side), goals: [] });
    if (found) return found;
  }
}

export const anyOf = <Item>(items: readonly Item[], random: Random): Item | undefined =>
  items.at(random.below(items.length));

/** A moment to ask about comes when between this many cells are marked. */
const MARKED = { fewest: 6, most: 14 };

/** A search that is stopped at a moment which passes a test. Its goal is the cell that it would mark last. */
export function stoppedSearch(
  problem: Side,
  rules: TracedRules,
  random: Random,
  serves: (maze: Maze, moments: Moment[], count: number) => boolean,
) {
  return firstThatServes(problem, random, (maze) => {
    const moments = momentsOf(maze, rules);
    const counts = [...moments.keys()].filter(
      (at) => at >= MARKED.fewest && at <= MARKED.most && serves(maze, moments, at),
    );
    const count = anyOf(counts, random);
    const goal = moments[moments.length - 1].cell;
    if (count === undefined || moments[count].structure.includes(goal)) return undefined;
    const given = moments.slice(0, count).map(({ cell }) => cell);
    return { maze: { ...maze, goals: [goal] }, given, now: moments[count - 1], next: moments[count] };
  });
}
