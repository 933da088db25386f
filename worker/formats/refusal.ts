/** Says what a text that holds no maze looks like instead. */
import type { MazeError } from '../maze/errors.js';
import { range } from './text/runs.js';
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
  const lines = range(first, first + SAMPLE_LINES).map((index) => source.at(index).trim().slice(0, 200));
  for (const [code, usual, share] of KINDS) {
    const such = lines.filter((line) => usual.test(line));
    if (such.length > share * lines.filter(Boolean).length)
      return formatError(code, {}, source.place(first + lines.indexOf(such[0])));
  }
  return undefined;
}
