/** Works out how rows without commas, semicolons or tabs are laid out. */
import { givesSize } from '../text/margins.js';
import { commonDivisor } from '../text/stretches.js';
import { isSymbolWord, MARKER_KEYS, PATH_KEYS, VISIBLE_FLOOR_KEYS } from '../tiles/vocabulary.js';
import { byColumns, bySeparator, type Cutter } from './cutters.js';
import { sampleOf } from './line-kinds.js';
import { wallOf } from './stray-blanks.js';

const SAMPLE_ROWS = 50;
const VALUE = /^-?(?:\d\d?|\d+\.\d*(?:e[-+]?\d+)?)$|^["'].*["']$/i;

export interface Cutting {
  rows: string[];
  cutter: Cutter;
  doubled: boolean;
  /** Some spaces were taken as gaps or an indent, but could as well be floor. */
  doubtful?: boolean;
}

/** `sides` are the numbers of a size header, if there is one. `evenWidth` is the lines' length before trimming, if they shared one. */
export function chooseCutter(lines: string[], sides: readonly number[], evenWidth?: number): Cutting {
  const rows = restoreIndent(lines);
  const indent = indentOf(rows);
  const stride = strideOf(rows, indent);
  // Where spaces are the floor, an indent that the first row lacks may be a corridor.
  const mayBeCorridor = rows !== lines && lines[0].includes(' ') && !rows.some(hasVisibleFloor);
  const layout = (cutter: Cutter, doubled = false) => ({ rows, cutter, doubled, doubtful: mayBeCorridor });
  const width = Math.max(...rows.map((row) => row.length)) - indent;
  const isStated = (cols: number) => givesSize(sides, { rows: rows.length, cols });
  // A header that counts the indent makes it floor.
  if (evenWidth && isStated(evenWidth) && !isStated(width) && indent > 0) return layout(byColumns(0, 1));
  if (isStated(width) && !isStated(Math.ceil(width / stride))) return layout(byColumns(indent, 1));
  if (stride > 1 && !isSparse(rows, Math.ceil(width / stride))) {
    const doubtful =
      rows.length > 1 && !isStated(Math.ceil(width / stride)) && !showsSpacing(rows, width, stride);
    return { ...layout(byColumns(indent, stride)), doubtful };
  }
  if (isSpaced(rows)) return layout(bySeparator(null));

  if (!sides.includes(width) && isDoubled(rows, indent, width))
    return layout(byColumns(indent, 2, true), true);
  const narrowed = evenWidth ? null : narrowSpaces(rows, indent);
  return narrowed ? { rows: narrowed, cutter: byColumns(0, 1), doubled: true } : layout(byColumns(indent, 1));
}

function indentOf(rows: string[]): number {
  return Math.min(...rows.filter((row) => row !== '').map((row) => row.search(/\S/)));
}

/** Copying an indented grid often drops the indent of its first line only. */
function restoreIndent(rows: string[]): string[] {
  const [first, ...others] = rows;
  if (others.length < 2 || /^\s| {3}/.test(first)) return rows;
  const indent = indentOf(others);
  const fits = indent > 0 && others.every((row) => row !== '' && row.length <= first.length + indent);
  const last = others[others.length - 1];
  return fits && last.length === first.length + indent && last[indent] === first[0]
    ? [' '.repeat(indent) + first, ...others]
    : rows;
}

/** The spacing of the columns that hold anything. */
function strideOf(rows: string[], indent: number): number {
  let stride = 0;
  for (const row of rows) {
    for (let at = indent + 1; at < row.length && stride !== 1; at++) {
      if (row[at] !== ' ' && (stride === 0 || (at - indent) % stride !== 0))
        stride = commonDivisor(stride, at - indent);
    }
  }
  return stride;
}

const hasVisibleFloor = (row: string): boolean =>
  [...VISIBLE_FLOOR_KEYS, ...PATH_KEYS].some((key) => sampleOf(row).toUpperCase().includes(key));

/** Marks on an open floor do not make a long unbroken row by chance, and have no other kind of floor beside them. */
function showsSpacing(rows: string[], width: number, stride: number): boolean {
  const cols = Math.ceil(width / stride);
  const samples = rows.slice(0, SAMPLE_ROWS);
  const unbroken = samples.filter((row) => row.replaceAll(' ', '').length >= Math.max(4, cols - 2));
  return unbroken.length >= (cols < 8 ? 2 : 1) || samples.some(hasVisibleFloor);
}

/** A few marks on an open floor may line up by chance. */
function isSparse(rows: string[], cols: number): boolean {
  const samples = rows.slice(0, SAMPLE_ROWS);
  const marks = samples.reduce((sum, row) => sum + row.replaceAll(' ', '').length, 0);
  return marks < Math.min(30, 0.4 * samples.length * cols);
}

/** Spaces separate symbols, rather than being floor, when nothing between them is a stretch of wall. */
function isSpaced(rows: string[]): boolean {
  const samples = rows.slice(0, SAMPLE_ROWS).map((row) => {
    const tokens = sampleOf(row).match(/'.'|"."|\S+/g) ?? [];
    return tokens.length > 10 ? tokens.slice(0, -1) : tokens;
  });
  const tokens = samples.flat();
  const isValue = (token: string) =>
    VALUE.test(token) || isSymbolWord(token) || (/^[A-Z]?[a-z]{3,}$/.test(token) && new Set(token).size > 2);
  return (
    samples.every((row) => row.length !== 1 || row === samples.at(-1)) &&
    tokens.length > samples.length &&
    tokens.every((token) => token.length === 1 || isValue(token)) &&
    tokens.some((token) => token.length > 1 || VISIBLE_FLOOR_KEYS.includes(token.toUpperCase()))
  );
}

/** Every square is a character twice, or a marker beside floor. Small open grids can look so by chance. */
function isDoubled(rows: string[], indent: number, width: number): boolean {
  if (rows.length < 3 || width < 6) return false;
  // Where a star or a plus is the wall, a single one is no mark on half a square.
  const wall = wallOf(rows[0]);
  let [walls, halves] = [0, 0];
  for (const row of rows) {
    for (let at = indent; at < row.length; at += 2) {
      const [left, right] = [row[at], row.at(at + 1) ?? ' '];
      if (left === right || (left === '[' && right === ']')) {
        if (/\d/.test(left)) return false;
        if (left !== ' ' && left !== '.') walls++;
      } else if (isHalfFilled(left, right) && left !== wall && right !== wall) halves++;
      else return false;
    }
  }
  const rowsAreDoubledToo = rows.every((row, at) => at % 2 === 0 || sameWalls(row, rows[at - 1]));
  return walls >= width / 2 + rows.length && halves < walls && !(rowsAreDoubledToo && rows.length % 2 === 0);
}

function isHalfFilled(left: string, right: string): boolean {
  const marker = (left + right).replace(/[.\s]/, '');
  return marker.length === 1 && (MARKER_KEYS.includes(marker.toUpperCase()) || '*+.:?'.includes(marker));
}

const sameWalls = (a: string, b: string) => a.replace(/[a-gs]/gi, '.') === b.replace(/[a-gs]/gi, '.');

/** A Chinese console draws a wall with one wide glyph, and floor with two spaces. */
function narrowSpaces(rows: string[], indent: number): string[] | null {
  if (rows.length < 3 || /^[\t -~]*$/.test(sampleOf(rows[0]))) return null;
  const narrowed = rows.map((row) =>
    row.slice(indent).replace(/ {2}|[!-~] | [!-~]/g, (two) => two.trim() || ' '),
  );
  if (!wallOf(narrowed[0]) && !wallOf(narrowed[narrowed.length - 1]) && rows.length < 6) return null;
  const countEven = (lines: string[]) =>
    lines.filter((row) => row.length === lines[lines.length - 1].length).length;
  return countEven(narrowed) > Math.max(countEven(rows), rows.length - 3) ? narrowed : null;
}
