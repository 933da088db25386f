import { MAX_INPUT_BYTES } from '../../maze/limits.js';
import { formatError } from '../wording.js';

const PART_LENGTH = 65536;

/** Ends each line, and refuses as soon as the text has more bytes than `read` accepts. */
export function joinLines(lines: Iterable<string>): string {
  const parts: string[] = [];
  let [part, bytes] = ['', 0];
  const endPart = () => {
    bytes += new TextEncoder().encode(part).length;
    if (bytes > MAX_INPUT_BYTES) throw formatError('output-too-large', {});
    parts.push(part);
    part = '';
  };
  for (const line of lines) if ((part += line + '\n').length > PART_LENGTH) endPart();
  endPart();
  return parts.join('');
}

/** A line a row, in which each value is the ASCII character that `chars` has at that index. */
export function* spellRows(values: Uint8Array, cols: number, chars: string, between = ''): Generator<string> {
  const line = new TextEncoder().encode(Array<string>(cols).fill('.').join(between));
  for (let at = 0; at < values.length;) {
    for (let col = 0; col < line.length; col += 1 + between.length)
      line[col] = chars.charCodeAt(values[at++]);
    yield new TextDecoder().decode(line);
  }
}
