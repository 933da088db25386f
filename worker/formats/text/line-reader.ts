import type { MazeError, Place } from '../../maze/errors.js';
import type { Size } from '../../maze/grid.js';
import { formatError } from '../wording.js';
import type { Source } from './source.js';

const keyOf = (line: string) => line.split(/\s/, 1)[0].toLowerCase();

/** Walks the lines that are not blank, in a format that names itself. Running out of them means it was cut short. */
export class LineReader {
  constructor(
    readonly source: Source,
    public index: number,
  ) {}

  /** The line after the current one, trimmed. */
  get next(): string {
    return this.source.at(this.source.skipBlank(this.index + 1)).trim();
  }

  nextIs(key: string): boolean {
    return keyOf(this.next) === key;
  }

  advance(): string {
    const line = this.next;
    if (line === '') throw this.cutShort();
    this.index = this.source.skipBlank(this.index + 1);
    return line;
  }

  /** Takes a line that begins with the example's first word, and matches the rest of it. */
  take(example: string, rest = /^$/): string[] {
    const [line, key] = [this.advance(), keyOf(example)];
    const match = keyOf(line) === key && rest.exec(line.slice(key.length).trim());
    if (!match) throw this.expected(example);
    return match;
  }

  takeSide(key: string): number {
    return this.source.checkSide(Number(this.take(`${key} 15`, /^\d+$/)[0]), this.index);
  }

  /** Takes a line a row and a character a cell. `valueOf` is negative for a code that is no cell. */
  takeRows({ rows, cols }: Size, valueOf: (code: number) => number, ending?: RegExp): Uint8Array {
    const values = new Uint8Array(rows * cols);
    for (let cell = 0; cell < values.length;) {
      const line = this.advance();
      const found = line.length;
      if (ending?.test(line)) throw formatError('cut-short', {}, this.place());
      if (found !== cols)
        throw formatError('row-length', { found, expected: cols }, this.place(Math.min(found, cols)));
      for (let col = 0; col < cols; col++) {
        const value = (values[cell++] = valueOf(line.charCodeAt(col)));
        if (value < 0)
          throw formatError('bad-symbol', { symbol: this.source.restore(line[col]) }, this.place(col));
      }
    }
    return values;
  }

  /** The place of a character of the current line, once it is trimmed. */
  place(offset = 0): Place {
    return this.source.place(this.index, this.source.at(this.index).search(/\S/) + offset);
  }

  expected(example: string): MazeError {
    return formatError('expected-line', { example }, this.place());
  }

  cutShort(): MazeError {
    const last = this.source.skipBlank(this.source.count - 1, -1);
    return formatError('cut-short', {}, this.source.place(last, this.source.at(last).trimEnd().length));
  }
}
