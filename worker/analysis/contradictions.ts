/** Finds where an output says one thing and shows another. */
import type { Note } from '../maze/errors.js';
import type { Maze } from '../maze/maze.js';
import type { AnswerOptions } from './answer.js';
import { NAMED_SEARCHES, STATED_LENGTH } from './answers/labels.js';
import type { Part } from './answers/parts.js';
import { judgePath, type PathCheck } from './check-path.js';
import type { VisitCheck } from './check-visit-order.js';
import { finding } from './wording.js';

export function pathWarnings(
  maze: Maze,
  text: string,
  { legal, moves, cost, start }: PathCheck,
  parts: Part[],
  at: number | null,
  options: AnswerOptions,
): Note[] {
  if (!legal || moves === 0 || at === null) return [];
  const warnings: Note[] = [];
  const claim = parts.slice(at).find(({ form }) => form === 'no-path');
  if (claim) warnings.push(finding('also-no-path', { line: claim.lines[0] }));

  // Programs count moves, cells, or the cells between the ends; and some count tiles, or call the cost a length.
  const lengths = Array.from(text.matchAll(STATED_LENGTH), ([, stated]) => Number(stated));
  const totals = [moves, 2 * moves, cost, cost + (maze.costs?.[start] ?? 0)];
  if (lengths.length === 1 && totals.every((own) => Math.abs(own - lengths[0]) > 1))
    warnings.push(finding('length-differs', { stated: lengths[0] }));

  const drawing = parts.findLast((part) => part.form === 'drawing' && part !== parts[at]);
  if (drawing && judgePath(maze, drawing, options)?.check.verdict.code === 'through-wall')
    warnings.push(finding('drawing-differs', { line: drawing.lines[0] }));
  return warnings;
}

export function visitWarnings(text: string, { valid, fits }: VisitCheck): Note[] {
  const [saysDfs, saysBfs] = [NAMED_SEARCHES.dfs.test(text), NAMED_SEARCHES.bfs.test(text)];
  if (!valid || saysDfs === saysBfs || fits.some(({ search }) => (search === 'dfs') === saysDfs)) return [];
  return [finding(saysBfs ? 'says-bfs' : 'says-dfs', {})];
}
