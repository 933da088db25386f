/** The symbols whose meaning is customary, in upper case. Of two markers, the one listed first wins. */
import type { Role } from '../../maze/format-options.js';

const keys = (list: string) => list.split(' ');

export const CUSTOMARY: Record<Role, string[]> = {
  wall: keys('# █ % X W ■ ▒ ▓ 1 ⬛ 🧱 [] 墙 WALL'),
  floor: [' ', ...keys('. _ O □ 0 ⬜ ░ · FLOOR OPEN EMPTY')],
  start: keys('S A P 起 START 2'),
  goal: keys('G E F B 终 GOAL END EXIT 3'),
  path: keys('+ :'),
};
/** A square that a search has coloured. */
export const COLOURED_KEY = '?';
/** The target of many judges' inputs. More than one are trees or traps. */
export const TARGET_KEY = 'T';

/** What a legend calls each role. */
export const ROLE_WORDS: Record<Role, string> = {
  wall: 'wall|block|obstacle|barrier|墙|牆|障碍|障礙',
  floor: 'open|free|passage|passable|corridor|floor|empty|walkable|road|way\\b|通路|通道|空地|可走',
  start: 'start|entrance|entry|起点|起點|入口',
  goal: 'goal|exit|end\\b|finish|target|destination|终点|終點|出口',
  path: 'path|route|solution|路径|路徑',
};

const WORDS = [...Object.values(CUSTOMARY).flat(), ...keys('TRUE FALSE PATH')].filter(
  (key) => key.length > 2,
);
export const isSymbolWord = (word: string): boolean => WORDS.includes(word.toUpperCase());
