import type { Place } from '../../maze/errors.js';
import { MAX_SIDE } from '../../maze/limits.js';
import { formatError } from '../wording.js';

const EXCERPT_LENGTH = 120;
const FIRST_STAND_IN = 0xe000;
const MOST_STAND_INS = 0x1900;
const FULL_WIDTH_SHIFT = 0xfee0;
// eslint-disable-next-line no-control-regex
const INVISIBLE = /\x1b(?:\[[\d;]{0,40}m)?|[\x1a\u200b\u2060\ufeff]|\u200c|\u200d|\ufe0e|\ufe0f/g;

/** A text cut at LF, CRLF or CR, without a string for each line. Indexes count from 0. */
export class Source {
  /** The whole text, if these lines were lifted out of one. */
  whole: Source = this;
  readonly count: number = 1;
  /** Where each line begins, and one more entry as if the text ended with a line break. */
  private readonly starts: Uint32Array;

  /** @param replaced The characters, such as emoji, that private-use codes stand in for. */
  constructor(
    readonly text: string,
    private readonly replaced: readonly string[] = [],
  ) {
    const lineBreak = /\r\n?|\n/g;
    while (lineBreak.test(text)) this.count++;
    this.starts = new Uint32Array(this.count + 1).fill(text.length + 1, this.count);
    for (let index = 1; lineBreak.test(text); index++) this.starts[index] = lineBreak.lastIndex;
  }

  start(index: number): number {
    return this.starts[index];
  }

  /** Where a line ends, before its line break. */
  end(index: number): number {
    const end = this.starts[index + 1] - 1;
    return end > this.starts[index] && this.text[end - 1] === '\r' ? end - 1 : end;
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
    return this.whole.indexAt(this.offsetOf(index)) + 1;
  }

  /** A piece of this text as the user wrote it. */
  restore(piece: string): string {
    const { replaced } = this.whole;
    return piece.replace(/[\ue000-\uf8ff]/g, (char) => replaced[char.charCodeAt(0) - FIRST_STAND_IN] ?? char);
  }

  /** The place of a character in the file. The default is the first one of the line that is not blank. */
  place(index: number, offset = Math.max(0, this.at(index).search(/\S/))): Place {
    const position = this.offsetOf(index) + offset;
    const line = this.whole.indexAt(position);
    const [text, at] = [this.whole.at(line), position - this.whole.start(line)];
    const from = at < EXCERPT_LENGTH ? 0 : at - EXCERPT_LENGTH / 2;
    const to = from + EXCERPT_LENGTH;
    const excerpt = (from > 0 ? '…' : '') + text.slice(from, to) + (to < text.length ? '…' : '');
    return { line: line + 1, column: at + 1, excerpt: this.restore(excerpt) };
  }

  /** Call this before allocating anything of a size that the text chose, with the place that chose it. */
  checkSide(side: number, index: number, offset?: number): number {
    if (side >= 1 && side <= MAX_SIDE) return side;
    throw formatError('too-big', { max: MAX_SIDE }, this.place(index, offset));
  }
}

/** Drops invisible marks and terminal colours, and makes each character one code unit, in ASCII if it has a twin. */
export function tidy(text: string): Source {
  if (!/[^\t\n\r -~]/.test(text)) return new Source(text);
  const standIns = new Map<string, string>();
  const standInFor = (char: string) => {
    if (!standIns.has(char) && standIns.size < MOST_STAND_INS)
      standIns.set(char, String.fromCharCode(FIRST_STAND_IN + standIns.size));
    return standIns.get(char) ?? '\ufffd';
  };
  // In pieces, since `replace` holds all its matches at once.
  const plain = text.replace(INVISIBLE, '').replace(/[^]{1,9999}/gu, (piece) =>
    piece
      .replace(/[\u00a0\u2002\u2003\u2007\u2009\u202f\u3000]/g, ' ')
      .replace(/[“”]/g, '"')
      .replace(/[‘’]/g, "'")
      .replace(/[！-～]/g, (char) => String.fromCharCode(char.charCodeAt(0) - FULL_WIDTH_SHIFT))
      .replace(/[\ue000-\uf8ff\u{10000}-\u{10ffff}]/gu, standInFor),
  );
  return new Source(plain, [...standIns.keys()]);
}
