/** Checks all that a program printed, without being told what it is. */
import { CLOSE } from '../formats/judge.js';
import type { Note } from '../maze/errors.js';
import type { Maze } from '../maze/maze.js';
import { groundOf, nothingIn, partsOf } from './answer.js';
import { likeliestPart, passes, unsure, type Judged } from './answers/decide.js';
import { isAside, type Part } from './answers/parts.js';
import { judgePath, likeliestPath, type PathCheck } from './check-path.js';
import { judgeVisits, type VisitCheck, type VisitOptions } from './check-visit-order.js';
import { pathWarnings, visitWarnings } from './contradictions.js';

export type Use = 'path' | 'visits';
/** The part to take for each use, by its place in `parts`, or null for none. */
export type ChosenParts = Partial<Record<Use, number | null>>;

export interface OutputCheck {
  path: PathCheck | null;
  visits: VisitCheck | null;
  /** Where the rest of the output says otherwise than a part that passes. */
  warnings: Record<Use, Note[]>;
  /** What could have been taken, with the lines of each. */
  parts: Pick<Part, 'form' | 'lines'>[];
  taken: Record<Use, number | null>;
}

export function checkOutput(
  given: Maze,
  text: string,
  options: VisitOptions = {},
  chosen: ChosenParts = {},
  parts = partsOf(groundOf(given, options), text),
): OutputCheck {
  const maze = groundOf(given, options);
  const spoken = Object.values(chosen).map((at) => parts[at ?? -1]);
  const main = parts.every(isAside)
    ? parts.toSorted((a, b) => a.lines.length - b.lines.length).slice(-1)
    : parts.filter((part) => !isAside(part));
  const free = main.filter((part) => !spoken.includes(part));

  const hasPath = free.some(({ label }) => label === 'path');
  const uses = new Map(free.map((part) => [part, useOf(maze, part, options, chosen, hasPath)]));
  const partsFor = (use: Use) => free.filter((part) => uses.get(part)?.use === use);
  const settle = <Check extends PathCheck | VisitCheck>(
    use: Use,
    judgeAs: (part: Part) => Judged<Check> | undefined,
    likeliest: () => Judged<Check> | undefined,
  ) => {
    const at = chosen[use];
    const judged =
      at === undefined ? likeliest() : at === null || at >= parts.length ? undefined : judgeAs(parts[at]);
    const check = judged && (uses.get(judged.part)?.isSure === false ? unsure(judged.check) : judged.check);
    return [check ?? null, judged ? parts.indexOf(judged.part) : null] as const;
  };
  const asVisits = (part: Part) => judgeVisits(maze, part, options);
  const [path, pathAt] = settle(
    'path',
    (part) => judgePath(maze, part, options),
    () => likeliestPath(maze, partsFor('path'), options),
  );
  const [visits, visitsAt] = settle('visits', asVisits, () =>
    likeliestPart(partsFor('visits'), 'visits', asVisits),
  );
  if (!path && !visits && spoken.length === 0) throw nothingIn(text, 'no-answer');
  return {
    path,
    visits,
    warnings: {
      path: path ? pathWarnings(maze, text, path, parts, pathAt, options) : [],
      visits: visits ? visitWarnings(text, visits) : [],
    },
    parts: parts.map(({ form, lines }) => ({ form, lines })),
    taken: { path: pathAt, visits: visitsAt },
  };
}

/** A label says what a list is. Without one, it is whichever it makes the better of, and a path in a tie. */
function useOf(
  maze: Maze,
  part: Part,
  options: VisitOptions,
  chosen: ChosenParts,
  hasPath: boolean,
): { use: Use; isSure: boolean } {
  if (part.form !== 'cells' || part.lists.length === 0) return { use: 'path', isSure: true };
  if (part.label === 'path' || part.label === 'visits') return { use: part.label, isSure: true };
  if (chosen.path !== undefined || chosen.visits !== undefined)
    return { use: chosen.path === undefined ? 'path' : 'visits', isSure: true };
  const [path, visits] = [judgePath(maze, part, options), judgeVisits(maze, part, options)];
  if (!path || !visits || passes(path.check) || visits.shape.offStart) return { use: 'path', isSure: true };
  if (hasPath) return { use: 'visits', isSure: passes(visits.check) };
  // A walk that stops short is a path, though a search may begin like that too.
  const isVisits = visits.doubt < path.doubt && (passes(visits.check) || !visits.shape.mereWalk);
  return {
    use: isVisits ? 'visits' : 'path',
    isSure: !passes(visits.check) || path.doubt - visits.doubt >= CLOSE - 0.5,
  };
}
