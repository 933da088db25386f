/** With diagonals a drawn path touches itself at every corner, so an order through all its marks is searched for. */
import { costOf } from '../maze/costs.js';
import { movesOn } from '../maze/diagonals.js';
import { cellsBeside } from '../maze/topology.js';
import type { SearchSpace } from './space.js';
import { walk, withEndsOf, type Walked } from './walk.js';

/** Steps of the search, beyond a few for each mark. */
const SPARE_STEPS = 200_000;

export function walkDiagonalMarks(given: SearchSpace, marks: Uint32Array, endsAreFree: boolean): Walked {
  const topology = movesOn(given);
  const marked = new Set(marks);
  const besides = (cell: number) => cellsBeside(topology, given.walls, cell);
  const ends = endsAreFree
    ? marks.toSorted().filter((cell) => besides(cell).filter((other) => marked.has(other)).length < 2)
    : [];
  const maze = ends.length >= 2 ? withEndsOf(given, Int32Array.from(ends)) : given;
  const goals = new Set(maze.goals);
  marked.add(maze.start);
  const needed = [...marked].filter((cell) => !goals.has(cell)).length;

  const [path, onPath] = [[maze.start], new Set([maze.start])];
  // Reversed, so that straight moves are popped first: a diagonal beside one would skip a mark.
  const onwards = (cell: number) =>
    goals.has(cell)
      ? []
      : besides(cell)
          .filter((next) => (path.length < needed ? marked.has(next) && !goals.has(next) : goals.has(next)))
          .filter((next) => !onPath.has(next))
          .reverse();
  const choices = [onwards(maze.start)];
  let best: { path: number[]; cost: number } | undefined;
  let longest = [maze.start];
  for (let steps = SPARE_STEPS + 4 * needed; steps > 0 && path.length > 0; steps--) {
    const [top, next] = [path[path.length - 1], choices[choices.length - 1].pop()];
    if (next !== undefined) {
      path.push(next);
      onPath.add(next);
      choices.push(onwards(next));
      continue;
    }
    if (goals.has(top) || path.length > longest.length) {
      steps -= path.length;
      const cost = goals.has(top) ? costOf(maze, path) : Infinity;
      if (cost < (best?.cost ?? Infinity)) best = { path: [...path], cost };
      if (path.length > longest.length) longest = [...path];
    }
    onPath.delete(top);
    path.pop();
    choices.pop();
  }

  const walked = walk(maze, Int32Array.from(best?.path ?? longest));
  const isSure = best && path.length === 0 && (!endsAreFree || ends.length === 2);
  return {
    ...walked,
    allowances: [
      ...(isSure ? [] : ['ambiguous' as const]),
      ...(maze === given ? [] : ['ends-from-answer' as const]),
    ],
  };
}
