/** The third stage: proposes ways to cut rows into symbols. Where one shows a pattern, it counts against the others. */
import type { Signs } from '../evidence.js';
import { commonDivisor } from '../text/runs.js';
import { isSymbolWord } from '../tiles/vocabulary.js';
import { byColumns, bySeparator, type Cutter } from './cutters.js';
import { sampleOf, wallOf } from './line-kinds.js';

const SAMPLE_ROWS = 50;
const VALUE = /^-?(?:\d{1,5}|\d+\.\d*(?:e[-+]?\d+)?)[,;]?$|^["'].*["']$|^[A-Z]?[a-z]{3,}$/i;
const STRETCH = /^(?!\d{3}$)(\w)\1\1/;

export interface Cut {
  rows: string[];
  cutter: Cutter;
  /** Symbols have no columns of their own, so a short row has lost more than its spaces. */
  isRagged?: boolean;
  symbolIn?: (field: string) => string;
  isDoubled?: boolean;
  isGuess?: boolean;
  against?: Signs;
}

/** A cut, if the rows allow it, and how strongly they suggest it: from 0 for a likely chance to 4 for certain. */
type Pattern = (rows: string[], indent: number) => [Cut, strength: number] | undefined;

export function cutsOf(lines: string[], separator: string | null): Cut[] {
  // Rows in brackets are better read as an array, and a large one is not worth cutting twice.
  const against = { patternIgnored: lines.every((line) => /^\s*[[{][^\]]/.test(line)) };
  if (separator) return [{ rows: lines, cutter: bySeparator(separator), isRagged: true, against }];
  // Rows that have no separator of their own may each end in one.
  const isEnded = (line: string, at: number) => /[,;]$/.test(line) || (at > 0 && at === lines.length - 1);
  const rows = lines.every(isEnded) ? lines.map((line) => line.replace(/[,;]$/, '')) : lines;
  const restored = withIndentRestored(rows);
  if (!restored) return cutsWithin(rows, 0);
  // Where spaces are the floor, an indent that the first row lacks may be a corridor.
  return [...cutsWithin(restored, 0), ...cutsWithin(rows, rows[0].includes(' ') ? 0.3 : 1)];
}

function cutsWithin(rows: string[], ignored: number): Cut[] {
  const indent = indentOf(rows);
  const packed = { rows, cutter: byColumns(0, 1) };
  for (const pattern of [evenlySpaced, alignedNumbers, spacedValues, doubled, wideGlyphs]) {
    const [cut, strength = 0] = pattern(rows, indent) ?? [];
    const isGuess = strength > 0 && strength < 1;
    if (cut)
      return [
        { ...packed, isGuess, against: { patternIgnored: ignored + strength } },
        { ...cut, isGuess, against: { patternIgnored: ignored + Math.max(0, 1 - 2 * strength) } },
      ];
  }
  return [{ ...packed, against: { patternIgnored: ignored } }];
}

const indentOf = (rows: string[]) => Math.min(...rows.map((row) => row.search(/\S/)).filter((at) => at >= 0));
const widthOf = (rows: string[]) => Math.max(...rows.map(({ length }) => length));

/** Copying an indented grid often drops the indent of its first line only. */
function withIndentRestored([first, ...others]: string[]): string[] | undefined {
  if (others.length < 2 || /^\s/.test(first)) return undefined;
  const [indent, last] = [indentOf(others), others[others.length - 1]];
  const fits =
    indent > 0 && widthOf(others) === first.length + indent && (indent > 3 || last[indent] === first[0]);
  return fits ? [' '.repeat(indent) + first, ...others] : undefined;
}

/** Every symbol stands in a column of one spacing. A few marks on an open floor may do so by chance. */
const evenlySpaced: Pattern = (rows, indent) => {
  let stride = 0;
  for (const row of rows) {
    for (let at = indent + 1; at < row.length && stride !== 1; at++)
      if (row[at] !== ' ' && (stride === 0 || (at - indent) % stride !== 0))
        stride = commonDivisor(stride, at - indent);
  }
  if (stride < 2) return undefined;
  const samples = rows.slice(0, SAMPLE_ROWS).map((row) => row.replaceAll(' ', ''));
  const [marks, cols] = [samples.join(''), Math.ceil((widthOf(rows) - indent) / stride)];
  const isSparse = marks.length < Math.min(30, 0.4 * samples.length * cols);
  const isUnbroken =
    samples.filter(({ length }) => length >= Math.max(4, cols - 2)).length >= (cols < 8 ? 2 : 1);
  const strength = /[._0o□⬜░·+:?]/i.test(marks) || isUnbroken || rows.length === 1 ? 4 : 0.5;
  return [{ rows, cutter: byColumns(indent % stride, stride) }, isSparse ? 0 : strength];
};

/** Numbers of several digits that all end, or all begin, in a column. An empty field between them is floor. */
const alignedNumbers: Pattern = (rows) => {
  if (!/\d\d/.test(rows.join()) || /\d{5}|\S[^\s\d]|[^\s\d-]\d/.test(rows.join(' '))) return undefined;
  const samples = rows.slice(0, SAMPLE_ROWS);
  for (const edge of [/(?<=\S)(?!\S)/g, /(?<!\S)(?=\S)/g]) {
    const edges = samples.flatMap((row) => Array.from(row.matchAll(edge), ({ index }) => index));
    const stride = edges.reduce((common, at) => commonDivisor(common, Math.abs(at - edges[0])), 0);
    if (stride > 2) return [{ rows, cutter: byColumns((edges[0] % stride) - stride, stride, stride) }, 2];
  }
  return undefined;
};

/** Spaces separate symbols, rather than being floor, when nothing between them is a stretch of wall. */
const spacedValues: Pattern = (rows) => {
  const tokensIn = (row: string) => sampleOf(row).match(/'.'|"."|\S+/g) ?? [];
  const samples = rows.slice(0, SAMPLE_ROWS).map((row) => tokensIn(row).slice(0, 10));
  const tokens = samples.flat();
  const isValue = (token: string) =>
    token.length === 1 || isSymbolWord(token) || (VALUE.test(token) && !STRETCH.test(token));
  const fits =
    samples.every((row) => row.length !== 1 || row === samples.at(-1)) &&
    tokens.length > samples.length &&
    tokens.every(isValue) &&
    tokens.some((token) => /..|[._0o□⬜░·]/i.test(token));
  return fits ? [{ rows, cutter: bySeparator(null), isRagged: true }, 2] : undefined;
};

/** Every square is a character twice, or a mark on half of one. Small open grids can look so by chance. */
const doubled: Pattern = (rows, indent) => {
  const wall = wallOf(rows[0]) ?? /[#█▒▓%]/.exec(rows.join(''))?.[0] ?? '';
  const width = widthOf(rows) - indent;
  let [walls, halves] = [0, 0];
  for (const row of rows) {
    for (let at = indent; at < row.length; at += 2) {
      const [left, right] = [row[at], row.at(at + 1) ?? ' '];
      if (left === right || (left === '[' && right === ']')) walls += Number(!' .0'.includes(left));
      else if (left === wall || right === wall || (wall === '' && !/[\s.]/.test(left + right)))
        return undefined;
      else halves++;
    }
  }
  const wallsOf = (row: string) => row.replace(/[a-gs]/gi, '.');
  const areRowsDoubled =
    rows.length % 2 === 0 && rows.every((row, at) => at % 2 === 0 || wallsOf(row) === wallsOf(rows[at - 1]));
  if (rows.length < 3 || width < 6 || walls < 4 || halves >= walls) return undefined;
  const strength = walls < width / 2 + rows.length ? 0.6 : 1;
  const cut = { rows, cutter: byColumns(indent % 2, 2, 2), symbolIn: oneOfPair, isDoubled: true };
  return [cut, areRowsDoubled || /^\s*\d+$/.test(rows[1]) ? 0 : strength];
};

/** A marker fills one half of a square, and floor or a path the other. */
const oneOfPair = (pair: string) =>
  pair[0] === pair[1] ? pair[0] : pair.replace(/[a-z]/i.test(pair) ? /[^a-z]/i : /[.\s]/, '');

/** A Chinese console draws a wall with one wide glyph, and floor with two spaces. */
const wideGlyphs: Pattern = (rows, indent) => {
  if (rows.length < 3 || /^[\t -~]*$/.test(sampleOf(rows[0]))) return undefined;
  const narrowed = rows.map((row) =>
    row.slice(indent).replace(/ {2}|[!-~] | [!-~]/g, (two) => two.trim() || ' '),
  );
  const countEven = (lines: string[]) => lines.filter(({ length }) => length === lines.at(-1)?.length).length;
  const isLikely = rows.length > 5 || (wallOf(narrowed[0]) ?? wallOf(narrowed[rows.length - 1]));
  const fits = isLikely && countEven(narrowed) > Math.max(countEven(rows), rows.length - 3);
  return fits ? [{ rows: narrowed, cutter: byColumns(0, 1), isDoubled: true }, 1] : undefined;
};
