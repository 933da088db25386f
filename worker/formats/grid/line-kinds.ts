/** Tells the lines around a grid from its rows. Each test looks at the start of a line only. */
import { MAX_SIDE } from '../../maze/limits.js';
import { isSymbolWord } from '../tiles/vocabulary.js';

/** No spelling takes more characters for a row of the widest maze. */
export const MAX_ROW_LENGTH = 64 * MAX_SIDE;
const SAMPLE_LENGTH = 400;
const SEPARATORS = [';', '\t', ','];

export const sampleOf = (line: string): string => line.trimStart().slice(0, SAMPLE_LENGTH).trimEnd();

/** What separates the symbols of a row, or null if they are packed or spaced. */
export function separatorOf(line: string): string | null {
  const inner = line.includes('\t \t') ? line : sampleOf(line).slice(0, -1);
  return SEPARATORS.find((separator) => inner.includes(separator)) ?? null;
}

function isWord(letters: string): boolean {
  if (/^[a-f]+$|^[abefgopswx]+$/.test(letters)) return false;
  const variety = new Set(letters).size;
  return variety >= 3 && (variety > 5 || variety * 2 > letters.length);
}

/** Whether a line is words. A row may be spelt in words too, but then it repeats a few of them. */
export function isProse(line: string): boolean {
  const sample = sampleOf(line).toLowerCase();
  const words = (sample.match(/[a-z]{3,}|[\u00c0-\u1fff\u3040-\u9fff]{3,}/g) ?? []).filter(isWord);
  // Among numbers, `inf` is one more.
  if (words.every((word) => word === 'inf')) return false;
  const repetitive = words.length >= 4 && new Set(words).size <= Math.min(5, words.length / 2);
  return !repetitive && !(words.length >= 2 && words.every(isSymbolWord) && !/[\d:=]/.test(sample));
}

export const isMoves = (line: string): boolean => /^[UDLR]+$|^[NESW]+$/.test(sampleOf(line));
export const isSteps = (line: string): boolean => /\(\d+, ?\d+\)/.test(sampleOf(line));

/** One sign repeated, as under a title. */
export const isRule = (line: string): boolean => /^\+?([-=~`])\1{2,}\+?$/.test(sampleOf(line));

/** Whether labels count up by one from 0, 1 or A, as in `0 1 2`, `c1 c2 c3` or `A B C`. */
export function countsUp(labels: string[]): boolean {
  const values = labels.map((label) =>
    /^[A-Z]$/i.test(label) && /^[A-Z]$/i.test(labels[1])
      ? parseInt(label, 36) - 10
      : Number(/^\D{0,12}(\d+)(?:\.0+|\D)?$/.exec(label)?.[1]),
  );
  return values[0] <= 1 && !/^B$/i.test(labels[0]) && values.every((value, at) => value === values[0] + at);
}

/** A ruler such as `0123456789012`, or a spreadsheet's column labels, with or without one in the corner. */
export function isIndexRow(line: string): boolean {
  const digits = sampleOf(line).replace(/[\s,]/g, '');
  if (/^(?:0123|1234)\d*$/.test(digits) && '0123456789'.includes(digits.slice(0, 9))) return true;
  const labels =
    sampleOf(line)
      .match(/[^\s,;"]+/g)
      ?.slice(0, 20) ?? [];
  const emptyCorner = /^(?:"")?[,;\t]/.test(line);
  if (labels.length >= (emptyCorner ? 2 : 3) && countsUp(labels)) return true;
  return labels.length >= 5 && !/^[SA]$/.test(labels[0]) && countsUp(labels.slice(1));
}

export const countOf = (sign: RegExp, line: string): number => line.match(sign)?.length ?? 0;

/** A blank line is a row of floor if it is as wide as a row, in spaces or in a spreadsheet's empty cells. */
export const isFloorRow = (line: string, row: string): boolean =>
  line.trim() === '' &&
  (line.length === row.length || (line.includes('\t') && countOf(/\t/g, line) === countOf(/\t/g, row)));

/** The symbol that fills a row, but for a door or two. */
export function wallOf(line: string): string | undefined {
  const sample = sampleOf(line);
  const isSeparated = /^\S(?:(?: +|[,;\t] ?)\S)+[,;]?$/.test(sample);
  const symbols = Array.from(isSeparated ? sample.replace(/[\s,;]/g, '') : sample);
  const doors = Math.min(2, symbols.length / 5);
  const fills = (symbol: string) => symbols.filter((other) => other !== symbol).length <= doors;
  return symbols.slice(0, 2).find((symbol) => symbols.length > 2 && !'0. '.includes(symbol) && fills(symbol));
}

export const isSpaced = (line: string): boolean =>
  /^(?:(?:[^\s\d]|-?\d[\d.e+]*)(?:[,;]?$| +)){2,}$/.test(sampleOf(line));

/** How many symbols a row has if they are separated, and none is empty. */
export const cellsIn = (line: string): number => countOf(/[^\s,;]+/g, line.slice(0, MAX_ROW_LENGTH));

/** Whether two lines have the same width, or the same number of separated symbols. */
export function areAlike(a: string, b: string): boolean {
  const separator = separatorOf(a) ?? separatorOf(b);
  if (separator && !(a.includes(separator) && b.includes(separator))) return false;
  if (Math.max(a.length, b.length) > MAX_ROW_LENGTH) return a.length === b.length;
  if (separator && a.split(separator).length === b.split(separator).length) return true;
  if (a.length === b.length || a.trimEnd().length === b.trimEnd().length) return true;
  const areSeparated = separator !== null || (isSpaced(a) && isSpaced(b));
  return areSeparated && cellsIn(a) === cellsIn(b);
}
