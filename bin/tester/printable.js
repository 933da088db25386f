import { stripVTControlCharacters } from 'node:util';

/** All but the line feed. Format characters include those that reverse the direction of text. */
const CONTROLS = /[^\P{Cc}\n]|[\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;

/**
 * Text that a program had a hand in, cut to size and with nothing left in it that a terminal would obey.
 * Of too many lines it keeps both ends, since a stack trace has its message at one or the other.
 * @param {string} text
 */
export function printable(text, { width = 600, height = 12 } = {}) {
  const lines = text.trimEnd().split('\n');
  if (lines.length > height) lines.splice(height >> 1, lines.length - height + 1, '…');
  return lines
    .map((line) => {
      const start = line.slice(0, width).replaceAll('\t', '  ');
      return stripVTControlCharacters(start).replace(CONTROLS, '') + (line.length > width ? '…' : '');
    })
    .join('\n');
}
