import type { MazeError, Place } from '../../maze/errors.js';
import type { Lines } from '../text/lines.js';
import { formatError } from '../wording.js';

/** Walks the lines of a `clew` file that are not blank. Running out of them means it was cut short. */
export class LineReader {
  readonly lines: Lines;
  index: number;
  /** The current line, trimmed. */
  line = '';

  constructor(lines: Lines, index: number) {
    this.lines = lines;
    this.index = index - 1;
    this.advance();
  }

  advance(): void {
    this.index = this.lines.skipBlank(this.index + 1);
    if (this.index >= this.lines.count) throw formatError('cut-short', {}, this.lines.endPlace());
    this.line = this.lines.at(this.index).trim();
  }

  /** The first word of the line, in lower case. */
  get key(): string {
    return /^\S{0,40}/.exec(this.line)?.[0].toLowerCase() ?? '';
  }

  /** What follows the first word. */
  get value(): string {
    return this.line.slice(this.key.length).trim();
  }

  /** The place of a character of the trimmed line. */
  place(offset = 0): Place {
    return this.lines.place(this.index, this.lines.at(this.index).search(/\S/) + offset);
  }

  expected(example: string): MazeError {
    return formatError('expected-line', { example }, this.place());
  }
}
