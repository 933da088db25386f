import type { Source } from '../text/source.js';
/** Reads lines that are nothing but whole numbers, without making a string of any. */

export const NOT_NUMBERS = -1;
/** Larger values are held at this, which is outside every maze. */
const CEILING = 1e9;
const ZERO = 48;
const POINT = 46;
const IS_SEPARATOR = new Uint8Array(128);
for (const char of ' \t,;"()[]{}') IS_SEPARATOR[char.charCodeAt(0)] = 1;

export class NumberLines {
  /** The numbers of the line last read, as many as fit. */
  readonly values: Int32Array;
  /** How many digits they had in all. */
  digits = 0;

  constructor(
    readonly source: Source,
    capacity: number,
  ) {
    this.values = new Int32Array(capacity);
  }

  /** How many numbers a line has, up to one more than fit, or NOT_NUMBERS. `20.0` is whole. A comment may follow. */
  read(index: number): number {
    const { text } = this.source;
    const end = this.source.end(index);
    let count = 0;
    this.digits = 0;
    for (let at = this.source.start(index); at < end;) {
      if (IS_SEPARATOR[text.charCodeAt(at)] === 1) {
        at++;
        continue;
      }
      const sign = text[at] === '-' ? -1 : 1;
      const start = sign < 0 ? ++at : at;
      let value = 0;
      for (let digit; at < end && (digit = text.charCodeAt(at) - ZERO) >= 0 && digit <= 9; at++) {
        value = Math.min(CEILING, value * 10 + digit);
      }
      if (at === start)
        return count > 0 && /^\/\/|^# [a-z]{2}/i.test(text.slice(at, at + 4)) ? count : NOT_NUMBERS;
      this.digits += at - start;
      if (text.charCodeAt(at) === POINT) while (text.charCodeAt(++at) === ZERO);
      if (count === this.values.length) return count + 1;
      this.values[count++] = sign * value;
    }
    return count;
  }

  /**
   * Shows `take` how many numbers each line has, and how many lines it took before. `broken` is the first line that spoils the list:
   * other numbers, or words with more of the list after them.
   */
  scan(first: number, take: (found: number, taken: number) => boolean) {
    let [count, last] = [0, first];
    let words: number | undefined;
    for (let index = first; index < this.source.count; index++) {
      const found = this.read(index);
      if (found === NOT_NUMBERS && !/^\s*(?:#|\/\/)/.test(this.source.at(index))) words ??= index;
      if (found <= 0) continue;
      const isTaken = take(found, count);
      if (words === undefined ? !isTaken : isTaken) return { count, last, broken: words ?? index };
      if (isTaken) [count, last] = [count + 1, index];
    }
    return { count, last };
  }

  /** The first line of numbers from `index` on, or the line count if there is none. */
  find(index: number): number {
    while (index < this.source.count && this.read(index) <= 0) index++;
    return index;
  }

  /** The first line from `index` on that holds anything, or the line count. */
  next(index: number): number {
    while (index < this.source.count && this.read(index) === 0) index++;
    return index;
  }
}
