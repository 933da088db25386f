import type { Place } from '../../maze/errors.js';

const LINE_FEED = 10;
const CARRIAGE_RETURN = 13;
const EXCERPT_LENGTH = 120;

/** A text cut at LF, CRLF or CR, without a string for each line. Indexes count from 0. */
export class Lines {
  readonly text: string;
  readonly count: number;
  /** Where each line begins, and one more entry as if the text ended with a line break. */
  private readonly starts: Uint32Array;

  constructor(text: string) {
    let starts = new Uint32Array(1024);
    let count = 1;
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code > CARRIAGE_RETURN) continue;
      if (code === CARRIAGE_RETURN && text.charCodeAt(at + 1) === LINE_FEED) at++;
      else if (code !== LINE_FEED && code !== CARRIAGE_RETURN) continue;
      if (count + 1 === starts.length) {
        const grown = new Uint32Array(Math.min(starts.length * 4, text.length + 3));
        grown.set(starts);
        starts = grown;
      }
      starts[count++] = at + 1;
    }
    starts[count] = text.length + 1;
    this.text = text;
    this.starts = starts;
    this.count = count;
  }

  start(index: number): number {
    return this.starts[index];
  }

  /** Where a line ends, before its line break. */
  end(index: number): number {
    const end = this.starts[index + 1] - 1;
    return end > this.starts[index] && this.text.charCodeAt(end - 1) === CARRIAGE_RETURN ? end - 1 : end;
  }

  /** A line's text, which is empty outside the text. */
  at(index: number): string {
    return index >= 0 && index < this.count ? this.text.slice(this.start(index), this.end(index)) : '';
  }

  isBlank(index: number): boolean {
    return this.at(index).trim() === '';
  }

  /** The nearest line that is not blank, going from `index` by `step`. It may lie outside the text. */
  skipBlank(index: number, step = 1): number {
    while (index >= 0 && index < this.count && this.isBlank(index)) index += step;
    return index;
  }

  /** The line that holds a position in the text. */
  indexAt(offset: number): number {
    let low = 0;
    for (let high = this.count - 1; low < high;) {
      const middle = (low + high + 1) >>> 1;
      if (this.starts[middle] <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  /** Where a line begins in the file that the user has. */
  offsetOf(index: number): number {
    return this.starts[index];
  }

  /** A line's number in the file that the user has. */
  numberOf(index: number): number {
    return index + 1;
  }

  /** The place of a character. The default is the first one of the line that is not blank. */
  place(index: number, offset = Math.max(0, this.at(index).search(/\S/))): Place {
    const line = this.at(index);
    const from = offset < EXCERPT_LENGTH ? 0 : offset - EXCERPT_LENGTH / 2;
    const to = from + EXCERPT_LENGTH;
    const excerpt = (from > 0 ? '…' : '') + line.slice(from, to) + (to < line.length ? '…' : '');
    return { line: this.numberOf(index), column: offset + 1, excerpt };
  }

  /** The place just after the last thing in the text. */
  endPlace(): Place {
    const last = Math.max(0, this.skipBlank(this.count - 1, -1));
    return this.place(last, this.at(last).trimEnd().length);
  }
}
