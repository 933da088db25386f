/** Remarks that give a symbol's role, such as `1 = wall`, `0 - blocked`, `'@' is the start` or `WALL = 0`. */
import { ROLES, type Role } from '../../maze/format-options.js';
import { endsOf } from '../text/margins.js';
import type { Source } from '../text/source.js';

/** What a legend calls each role. */
const ROLE_WORDS: Record<Role, string> = {
  wall: 'wall|block|obstacle|barrier|墙|牆|障碍|障礙|стен|pared|muro|mur\\b',
  floor:
    'open|free|passage|passable|corridor|floor|empty|walkable|road|way\\b|通路|通道|空地|可走|проход|libre',
  start: 'start|entrance|entry|起点|起點|入口|вход|старт|entrada|inicio',
  goal: 'goal|exit|end\\b|finish|target|destination|终点|終點|出口|выход|salida|sortie',
  path: 'path|route|solution|路径|路徑',
};

const SYMBOL = `["'\`]?(-?\\d|[^\\s"'\`])["'\`]?`;
const MEANS =
  ' {0,2}(?:=>?|->|is|are|means|(?:- )?denotes|represents|marks|for|为|是|表示|代表) {0,2}(?:an? |the )?';

const PATTERNS = ROLES.map((role) => {
  const words = `(?:${ROLE_WORDS[role]})`;
  const forms = [
    `(?<![\\w.-])${SYMBOL}${MEANS}${words}`,
    // After a word, as in `Level 1 - open field`, a digit with a dash or a colon is a title's number.
    `(?<=(?:^(?:- )?|[,;(/#*]|legend:) {0,9})${SYMBOL} {0,2}[-:] {0,2}${words}`,
    // Variables such as `start = 0` and `path = [` are no legend, so only these two may come first.
    ...(role === 'wall'
      ? [`(?<![\\w.])(\\d) ?: ?wall`, `\\b(?:wall["']? {0,9}[=:] ?|define wall +)${SYMBOL}(?=[,;\\s}]|$)`]
      : []),
  ];
  return [role, new RegExp(forms.join('|'), 'gim')] as const;
});

/** Roles by key. */
export function symbolRolesOf(source: Source): Map<string, Role> {
  const ends = endsOf(source).map(({ text }) => source.restore(text));
  const legend = new Map<string, Role>();
  for (const [role, pattern] of PATTERNS.toReversed())
    for (const match of ends.join('\n').matchAll(pattern))
      legend.set(match.slice(1).join('').toUpperCase(), role);
  return legend;
}
