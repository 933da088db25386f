import type { Role } from '../../maze/format-options.js';
import { tidy, type Source } from '../text/source.js';
import { formatError } from '../wording.js';

/** Room for a spreadsheet's row labels. A text with more is no maze. */
const MAX_SYMBOLS = 10_000;
const LONGEST_SYMBOL = 40;
const NUMBER = /^[-+]?(?:\d+[.,]?\d*|\.\d+)(?:e[-+]?\d+)?$/i;

/** The symbol of a space and of an empty cell. Its id is 0 in every table. */
export const BLANK = ' ';
export const BLANK_ID = 0;

/** A symbol without its quotes and padding, and a number in its simplest spelling. */
function spellingOf(raw: string): string {
  const trimmed = raw.trim().replace(/(.)[,;]$/, '$1');
  const bare = /^(["']).*\1$/.test(trimmed) ? trimmed.slice(1, -1).trim() : trimmed;
  if (NUMBER.test(bare)) return String(Number(bare.replace(',', '.')));
  return bare || BLANK;
}

/** A table of booleans is one of 0s and 1s. */
function keyOf(spelling: string): string {
  const key = spelling.toUpperCase();
  return key === 'TRUE' ? '1' : key === 'FALSE' ? '0' : key;
}

/** The caller's roles by key, however the symbols were spelt. */
export function rolesByKey(symbols: Record<string, Role> = {}): Map<string, Role> {
  const keyAsRead = (symbol: Source) => keyOf(spellingOf(symbol.restore(symbol.text)));
  return new Map(Object.entries(symbols).map(([symbol, role]) => [keyAsRead(tidy(symbol)), role]));
}

/** Numbers the symbols of a text in the order they appear. Letter case does not matter. */
export class Symbols {
  /** Each symbol as first spelt. */
  readonly spellings = [BLANK];
  /** Each symbol in upper case. */
  readonly keys = [BLANK];

  private readonly idsByKey = new Map([[BLANK, BLANK_ID]]);
  private readonly idsByText = new Map<string, number>();
  private readonly idsByCode = new Int16Array(65536).fill(-1);

  constructor(private readonly source: Source) {}

  /** How often each symbol occurs, by id. */
  countsIn(ids: ArrayLike<number>): Uint32Array {
    const counts = new Uint32Array(this.keys.length);
    for (let square = 0; square < ids.length; square++) counts[ids[square]]++;
    return counts;
  }

  ofCode(code: number): number {
    if (this.idsByCode[code] < 0) this.idsByCode[code] = this.ofText(String.fromCharCode(code));
    return this.idsByCode[code];
  }

  ofText(raw: string): number {
    let id = this.idsByText.get(raw);
    if (id !== undefined) return id;
    if (this.idsByText.size >= MAX_SYMBOLS)
      throw formatError('no-maze', {}, this.source.place(this.source.skipBlank(0)));
    const spelling = spellingOf(this.source.restore(raw.trim().slice(0, LONGEST_SYMBOL)));
    const key = keyOf(spelling);
    id = this.idsByKey.get(key) ?? this.keys.length;
    if (id === this.keys.length) {
      this.keys.push(key);
      this.spellings.push(spelling);
      this.idsByKey.set(key, id);
    }
    this.idsByText.set(raw, id);
    return id;
  }
}
