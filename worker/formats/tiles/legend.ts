/** Remarks that give a symbol's role, such as `1 = wall`, `0 - blocked`, `'@' is the start` or `WALL = 0`. */
import { ROLES, type Role } from '../../maze/format-options.js';
import { endsOf } from '../text/margins.js';
import type { Source } from '../text/source.js';
import { ROLE_WORDS } from './vocabulary.js';

const SYMBOL = `["'\`]?(-?\\d|[^\\s"'\`])["'\`]?`;
const MEANS =
  ' {0,2}(?:=>?|->|is|are|means|(?:- )?denotes|represents|marks|for|为|是|表示|代表) {0,2}(?:an? |the )?';

const PATTERNS = ROLES.map((role) => {
  const words = `(?:${ROLE_WORDS[role]})`;
  const forms = [
    `(?<![\\w.-])${SYMBOL}${MEANS}${words}`,
    // After a word, as in `Level 1 - open field`, a digit with a dash or a colon is a title's number.
    `(?<=(?:^|[,;(/#*]|legend:) {0,9})${SYMBOL} {0,2}[-:] {0,2}${words}`,
    // Variables such as `start = 0` and `path = [` are no legend, so only these two may come first.
    ...(role === 'wall'
      ? [`(?<![\\w.])(\\d) ?: ?wall`, `\\b(?:wall["']? {0,9}[=:] ?|define wall +)${SYMBOL}(?=[,;\\s}]|$)`]
      : []),
  ];
  return [role, new RegExp(forms.join('|'), 'gim')] as const;
});

/** Roles by key. */
export function legendOf(source: Source): Map<string, Role> {
  const text = source.restore(
    endsOf(source)
      .map((piece) => piece.text)
      .join('\n'),
  );
  const entries = PATTERNS.flatMap(([role, pattern]) =>
    Array.from(text.matchAll(pattern), (match): [string, Role] => [
      match.slice(1).join('').toUpperCase(),
      role,
    ]),
  );
  return new Map(entries.reverse());
}
