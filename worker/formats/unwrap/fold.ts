/** Folds a flat list of squares into rows. */
import { MAX_SIDE } from '../../maze/limits.js';
import { Lifted, slicePiece, type Piece } from '../text/lifted.js';
import { endsOf, pairIn } from '../text/margins.js';
import { range } from '../text/runs.js';
import type { Source } from '../text/source.js';
import { formatNote } from '../wording.js';
import type { TextLayout } from './layouts.js';

const named = (names: string) => new RegExp(`(?:${names})["']?[\\s:=]{1,9}(\\d{1,4})\\b`, 'i');
const WIDTH = named('width|col(?:umn)?s|\\bw|(?<=\\[\\w{1,9}\\])\\[(?=\\d)');
const HEIGHT = named('height|rows|\\bh');
const DECLARED = /\[\d+(?:\]\[| ?\* ?|, ?)(\d+)\] ?=/;

/** A layout for the width that the text states, or else for each of the squarest few that fit. */
export function foldings(source: Source, count: number, rowsOf: (cols: number) => Piece[]): TextLayout[] {
  const fits = (cols: number) =>
    count % cols === 0 && Math.min(cols, count / cols) > 1 && Math.max(cols, count / cols) <= MAX_SIDE;
  const around = endsOf(source).map(({ text }) => text);
  const numberBy = (pattern: RegExp) => Number(pattern.exec(around.join('\n'))?.[1]);
  const header = pairIn(source.at(source.skipBlank(0))) ?? [NaN, NaN];
  const stated = [numberBy(WIDTH), count / numberBy(HEIGHT), numberBy(DECLARED)].find(fits);
  const layout = (cols: number): TextLayout => ({
    source: new Lifted(source, rowsOf(cols)),
    isAllRows: true,
  });
  if (stated) return [layout(stated)];
  const skew = (cols: number) => Math.abs(cols - count / cols);
  const widths =
    header[0] * header[1] === count ? header.toReversed() : range(2, Math.min(MAX_SIDE, count)).reverse();
  const likeliest = widths
    .filter(fits)
    .sort((a, b) => skew(a) - skew(b))
    .slice(0, count > 1e5 ? 2 : 6);
  const notes = [formatNote('other-reading', { format: 'tiles' })];
  return likeliest.map((cols) => ({ ...layout(cols), against: { widthUnstated: true }, notes }));
}

/** A line of separated values, or of packed characters. */
export function folded(source: Source, line: Piece): TextLayout[] {
  const isSpaced = /^\S+(?: \S+)+ ?$/.test(line.text.slice(0, 99)) && /\d/.test(line.text);
  const square = line.text.includes(',') ? /'.'|"."|[^\s,]+/g : isSpaced ? /\S+/g : /./g;
  let count = 0;
  while (square.test(line.text)) count++;
  if (count < 9) return [];
  return foldings(source, count, (cols) => {
    const rows: Piece[] = [];
    for (let at = 1, from = 0, match; (match = square.exec(line.text)); at++) {
      if (at % cols === 1) from = match.index;
      if (at % cols === 0) rows.push(slicePiece(line, from, square.lastIndex));
    }
    return rows;
  });
}
