/** The symbols whose meaning is customary, in upper case. Of two markers, the one listed first wins. */
import type { Role } from '../../maze/format-options.js';

const keys = (list: string) => list.split(' ');

export const CUSTOMARY: Record<Role, string[]> = {
  wall: keys('# █ % X W ■ ▒ ▓ 1 ⬛ 🧱 [] 墙 WALL'),
  floor: [' ', ...keys('. _ O □ 0 ⬜ ░ · FLOOR OPEN EMPTY PATH')],
  start: keys('S A P 起 START 2'),
  goal: keys('G E F B 终 GOAL END EXIT 3'),
  path: keys('+ :'),
};
/** A square that a search has coloured. */
export const COLOURED_KEY = '?';
/** The target of many judges' inputs. More than one are trees or traps. */
export const TARGET_KEY = 'T';

const WORDS = [...Object.values(CUSTOMARY).flat(), 'TRUE', 'FALSE', 'INF'].filter((key) => key.length > 2);
export const isSymbolWord = (word: string): boolean => WORDS.includes(word.toUpperCase());
