/** The ways in which a row is cut into symbols. */
import type { Symbols } from './symbols.js';

export interface Cutter {
  /** Whether each symbol has its own columns, so that a short row may only have lost its spaces. */
  readonly aligned: boolean;
  /** How many symbols a row has, leaving out empty ones at its end. */
  count(row: string): number;
  /** Fills `ids` with a row's symbols. */
  cut(row: string, symbols: Symbols, ids: Uint16Array): void;
  /** Where in a row a symbol starts. */
  offsetOf(row: string, col: number): number;
}

const SPACE = 32;
const TAB = 9;
const isSpace = (code: number) => code === SPACE || code === TAB;
const isQuote = (code: number) => code === 34 || code === 39;

/** A symbol every `stride` characters from `offset` on: the first of them, or what `symbolIn` makes of them all. */
export function byColumns(offset: number, stride: number, symbolIn?: (field: string) => string): Cutter {
  return {
    aligned: true,
    count: (row) => Math.max(0, Math.ceil((row.length - offset) / stride)),
    offsetOf: (_, col) => Math.max(0, offset + col * stride),
    cut(row, symbols, ids) {
      for (let col = 0, at = offset; at < row.length; col++, at += stride)
        ids[col] = symbolIn
          ? symbols.ofText(symbolIn(row.slice(Math.max(0, at), at + stride)))
          : symbols.ofCode(row.charCodeAt(at));
    },
  };
}

/** Symbols of any length between separators. A separator of null means any run of spaces. */
export function bySeparator(separator: string | null): Cutter {
  const stop = separator?.charCodeAt(0) ?? SPACE;

  /** Shows `visit` each symbol that is not empty, and returns the count. */
  function scan(row: string, visit?: (col: number, start: number, end: number) => void): number {
    let count = 0;
    for (let at = 0, col = 0; at < row.length; at++, col++) {
      while (isSpace(row.charCodeAt(at)) && (separator === null || row.charCodeAt(at) !== stop)) at++;
      const start = at;
      if (isQuote(row.charCodeAt(at)) && row[at + 2] === row[at]) at += 3;
      while (at < row.length && row.charCodeAt(at) !== stop) at++;
      if (at === start) continue;
      visit?.(col, start, at);
      count = col + 1;
    }
    return count;
  }

  return {
    aligned: false,
    count: (row) => scan(row),
    cut(row, symbols, ids) {
      scan(row, (col, start, end) => {
        ids[col] =
          end - start === 1 ? symbols.ofCode(row.charCodeAt(start)) : symbols.ofText(row.slice(start, end));
      });
    },
    offsetOf(row, wanted) {
      let offset = row.length;
      scan(row, (col, start) => {
        if (col >= wanted) offset = Math.min(offset, start);
      });
      return offset;
    },
  };
}
