/** Finds where an output says one thing and shows another. */
import type { Note } from '../maze/errors.js';
import type { SearchSpace } from '../referee/space.js';
import type { AnswerOptions } from './answer.js';
import type { Judged } from './decide.js';
import { NAMED_SEARCHES } from './labels.js';
import type { Part } from './parts.js';
import { judgePath, type PathReading } from './path-readings.js';
import type { VisitCheck } from './visit-verdict.js';
import { finding } from './wording.js';

export function pathWarnings(
  space: SearchSpace,
  { check, part }: Judged<PathReading>,
  parts: Part[],
  options: AnswerOptions,
): Note[] {
  if (!check.legal || check.moves === 0) return [];
  const claim = parts.slice(parts.indexOf(part)).find(({ form }) => form === 'no-path');
  const drawing = parts.findLast((other) => other.form === 'drawing' && other !== part);
  const drawsIntoWall = drawing && judgePath(space, drawing, options)?.check.verdict.code === 'through-wall';
  return [
    ...(claim ? [finding('also-no-path', { line: claim.lines[0] })] : []),
    ...(drawsIntoWall ? [finding('drawing-differs', { line: drawing.lines[0] })] : []),
  ];
}

export function visitWarnings(text: string, { valid, fits }: VisitCheck): Note[] {
  const [saysDfs, saysBfs] = [NAMED_SEARCHES.dfs.test(text), NAMED_SEARCHES.bfs.test(text)];
  const fitsSearch = (id: string) =>
    fits.some(({ search }) => search === id || (id === 'bfs' && search === 'flood'));
  const [said, other] = saysDfs ? ['dfs', 'bfs'] : ['bfs', 'dfs'];
  return valid && saysDfs !== saysBfs && !fitsSearch(said) && fitsSearch(other)
    ? [finding(saysBfs ? 'says-bfs' : 'says-dfs', {})]
    : [];
}
