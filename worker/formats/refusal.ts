/** Says what a text that holds no maze looks like instead. */
import type { MazeError } from '../maze/errors.js';
import type { Source } from './text/source.js';
import { formatError } from './wording.js';

const SAMPLE_LINES = 200;

/** Each kind, with its usual line and the share of the lines that must be such. */
const KINDS = [
  ['problem-list', /^\d+\s+\S+\.map\s/, 0.5],
  ['coordinate-list', /^\W{0,9}\d+[\s,;]+\d+\W{0,9}$|(?:[([]\d+, ?\d+[)\]]\W{0,9}){3}/, 0.5],
  ['number-table', /^(?:[\s,;[\]{}]{0,20}-?\d[\d.]{0,20}(?![\d.])){3}/, 0.5],
  [
    'code-without-grid',
    /\w{3}.*[;{]$|^[{}]|^(?:def|for|if|while|class) .*:$|^(?:import|#include|from) |^"\w+":/,
    0.3,
  ],
] as const;

export function refusalOf(source: Source): MazeError | undefined {
  const first = source.skipBlank(0);
  const lines = Array.from({ length: SAMPLE_LINES }, (_, at) =>
    source
      .at(first + at)
      .trim()
      .slice(0, 200),
  );
  const filled = lines.filter(Boolean).length;
  const kind = KINDS.find(
    ([, usual, share]) => lines.filter((line) => usual.test(line)).length > share * filled,
  );
  return (
    kind && formatError(kind[0], {}, source.place(first + lines.findIndex((line) => kind[1].test(line))))
  );
}
