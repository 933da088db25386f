/** Finds a line drawing in a text, and works out its kind and the width of its cells. */
import type { Size } from '../../maze/grid.js';
import { MAX_SIDE } from '../../maze/limits.js';
import { commonDivisor, heaviestRuns, range, type LineRun } from '../text/runs.js';
import type { Source } from '../text/source.js';
import { formatError } from '../wording.js';
import { armsAt, GLYPHS, LEVEL, UPRIGHT } from './glyphs.js';

export interface Drawing extends Size {
  /** `posts`: two lines a row. `arms`: a line for each row of posts. `underscores`: a line a row, under a top line. */
  kind: 'posts' | 'arms' | 'underscores';
  lines: string[];
  /** The column of the left wall. */
  left: number;
  /** Characters from one wall to the next. */
  pitch: number;
}

const BOX = /[─-╿]/;
const LEVEL_GLYPH = new RegExp(Array.from(GLYPHS.filter((_, arms) => arms & LEVEL).join('')).join('|'));
const UNDERSCORES = /^[\s.,]*_[\s_.,]*$/;
/** The widest cell that is taken at face value. A wider spacing means that some posts are not drawn. */
const WIDEST_PITCH = { ascii: 6, box: 4 };

/** Whether a line has a wall that meets another, as a rule under a title does not. */
export const isRail = (line: string): boolean => /[+o]-+[+o]|[┌-╋╒-╰][─━═]|\|_|_\|/.test(line);
const isDrawn = (line: string) =>
  /[|─-╿]|^\s*([+o])(?:[-\s]|[^+o]{1,5}\1)/.test(line) || UNDERSCORES.test(line);

/** The runs of lines that look drawn, the largest first. */
export function drawnRuns(source: Source): LineRun[] {
  if (!/[|─-╿]/.test(source.text)) return [];
  const startsDrawing = (index: number) => {
    const line = source.at(index);
    if (UNDERSCORES.test(line)) return /^[^-+─|]*\|[^-+─]*$/.test(source.at(index + 1));
    return /^\s*[+o].*-|[─-╿]/.test(line) && !/^\s*([─━═])\1*\s*$/.test(line.slice(0, 400));
  };
  return heaviestRuns(source, (line) => (isDrawn(line) ? line.length : 0)).flatMap(({ first, last }) => {
    while (first < last && !startsDrawing(first)) first++;
    while (last > first && UNDERSCORES.test(source.at(last))) last--;
    return first < last ? [{ first, last }] : [];
  });
}

export function drawingIn(source: Source, run: LineRun): Drawing | null {
  source.checkSide(Math.max(1, (run.last - run.first) >> 1), run.first);
  const lines = range(run.first, run.last).map((index) => source.at(index).trimEnd());
  const isBox = BOX.test(lines[0]);
  const alternates = lines.every((line, at) => at % 2 === 0 || !LEVEL_GLYPH.test(line));
  const kind = UNDERSCORES.test(lines[0]) ? 'underscores' : alternates ? 'posts' : 'arms';
  if (kind === 'arms' && !isBox) return null;

  const post = kind === 'posts' && !isBox ? lines[0].trim()[0] : null;
  const isPost = (line: string, at: number, row: number) =>
    (armsAt(line, at) & UPRIGHT) !== 0 || (row % 2 === 0 && line[at] === post);
  const { left, right, spacing: postSpacing } = measure(lines, isPost);
  // In most box drawings a wall's loose end is on a post too, which may show a finer spacing.
  const finer = isBox
    ? measure(lines, (line, at, row) => isPost(line, at, row) || isLooseEnd(line, at)).spacing
    : 0;
  const spacing = finer > 1 && postSpacing > 0 ? finer : postSpacing;
  const widest = kind === 'underscores' ? 1 : WIDEST_PITCH[isBox ? 'box' : 'ascii'];
  const usual = kind === 'underscores' ? [2, 3] : [4, 3, 2];
  const pitch = spacing <= widest ? spacing : (usual.find((width) => spacing % width === 0) ?? spacing);
  if (pitch < (kind === 'arms' ? 1 : 2)) return null;
  if (kind === 'posts' && lines.length % 2 === 0) throw formatError('cut-short', {}, source.place(run.last));

  const rows = source.checkSide(kind === 'posts' ? lines.length >> 1 : lines.length - 1, run.first);
  const limit = Math.min(lines[0].length, left + MAX_SIDE * pitch);
  const cols = source.checkSide((right - left) / pitch, run.first, limit);
  return { kind, lines, left, pitch, rows, cols };
}

const isLooseEnd = (line: string, at: number) =>
  (armsAt(line, at) & LEVEL) !== 0 && (line[at - 1] === ' ' || line[at + 1] === ' ');

/** The outermost columns that hold a post, and the spacing of all such columns. */
function measure(lines: string[], isPost: (line: string, at: number, row: number) => boolean) {
  let [origin, left, right, spacing] = [-1, Infinity, 0, 0];
  lines.forEach((line, row) => {
    for (let at = 0; at < line.length; at++) {
      if (!isPost(line, at, row)) continue;
      if (origin < 0) origin = at;
      if (spacing === 0 || (at - origin) % spacing !== 0)
        spacing = commonDivisor(spacing, Math.abs(at - origin));
      left = Math.min(left, at);
      right = Math.max(right, at);
    }
  });
  return { left, right, spacing };
}
