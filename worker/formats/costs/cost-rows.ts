/** Rows of costs, for `clew` and `cost-grid`. They go by character codes, since there may be 16 million. */
import { MAX_COST } from '../../maze/costs.js';
import type { LineReader } from '../text/line-reader.js';
import { formatError } from '../wording.js';

const [ZERO, SPACE] = [48, 32];
const SEPARATORS = new Uint8Array(256);
for (const char of ' \t\u00a0,;') SEPARATORS[char.charCodeAt(0)] = 1;

/** A negative value is minus the code of a character that stands for no number. */
export type CostRow = Uint16Array | Int32Array;

export function fitsDigits(values: CostRow): boolean {
  for (let at = 0; at < values.length; at++) if (values[at] > 9) return false;
  return true;
}

export function spellCosts(row: CostRow, isPacked: boolean): string {
  const line = new Uint8Array(row.length * 6);
  let end = 0;
  for (let col = 0; col < row.length; col++) {
    if (!isPacked && col > 0) line[end++] = SPACE;
    let value = row[col];
    if (value < 10) {
      line[end++] = value < 0 ? -value : ZERO + value;
      continue;
    }
    end += value < 100 ? 2 : value < 1000 ? 3 : value < 10_000 ? 4 : 5;
    for (let at = end - 1; value > 0; at--, value = (value / 10) | 0) line[at] = ZERO + (value % 10);
  }
  return new TextDecoder().decode(line.subarray(0, end));
}

/**
 * Reads the reader's current line into `row`, and counts its values, even those that do not fit.
 * @param other The value of a word that is no cost, if it has one.
 */
export function scanCosts(
  reader: LineReader,
  isPacked: boolean,
  row: CostRow,
  other?: (word: string) => number | undefined,
): number {
  const line = reader.source.at(reader.index).trim();
  let count = 0;
  for (let at = 0; at < line.length;) {
    const from = at;
    let value = 0;
    do {
      const code = line.charCodeAt(at);
      if (code >= ZERO && code <= ZERO + 9) value = value * 10 + code - ZERO;
      else if (code < 256 && SEPARATORS[code]) break;
      else value = Infinity;
    } while (++at < line.length && !isPacked);
    if (at === from) {
      at++;
      continue;
    }
    if (value > MAX_COST) {
      const word = line.slice(from, Math.min(at, from + 40));
      const known = other?.(word);
      if (known === undefined)
        throw /^\d+$/.test(word)
          ? formatError('cost-too-high', { max: MAX_COST }, reader.place(from))
          : formatError('bad-symbol', { symbol: reader.source.restore(word) }, reader.place(from));
      value = known;
    }
    if (count < row.length) row[count] = value;
    count++;
  }
  return count;
}

/** Fills `row` from the reader's current line, which must be as long. */
export function fillCosts(...[reader, isPacked, row, other]: Parameters<typeof scanCosts>): void {
  const found = scanCosts(reader, isPacked, row, other);
  if (found !== row.length) throw formatError('row-length', { found, expected: row.length }, reader.place());
}
