import { msg, str } from '@lit/localize';
import type { SearchResult } from '../../../worker/service.js';
import { number } from '../format.js';

export const solvedIn = (moves: number): string =>
  moves === 1 ? msg('Solved in 1 move') : msg(str`Solved in ${number(moves)} moves`);

export function resultHeadline({ outcome, path }: SearchResult): string {
  if (outcome === 'solved') return solvedIn(path.length - 1);
  return outcome === 'no-path' ? msg('No path') : msg('The hand rule circles');
}

export function whyItCircles({ reachable, visitedCount }: SearchResult): string {
  if (visitedCount === 1) return msg('A is walled in, so the walker cannot move.');
  return reachable
    ? msg(
        'The walker is back on a cell, facing the same way. A path exists, but B is not on the wall that it follows.',
      )
    : msg('The walker is back on a cell, facing the same way. B cannot be reached from A.');
}
