/** Paths spelt as moves: `UDLR`, `NESW`, their words, or arrows. */
import { NO_CELL, type Size } from '../maze/grid.js';
import { neighbour } from '../maze/square.js';

/** Each spelling lists the ways clockwise from up. */
const LETTERS = ['urdl', 'nesw', '^>v<', '↑→↓←', '上右下左', '北东南西'];
const WORDS = ['up', 'right', 'down', 'left', 'north', 'east', 'south', 'west'];
const SEPARATORS = ' \t\r\n,;.\'"[]()';

/** The ways that a text spells, or null if it holds anything else. */
export function parseMoves(text: string): Uint8Array | null {
  const lower = text.toLowerCase();
  const words = WORDS.filter((word) => lower.includes(word));
  const ways = new Uint8Array(lower.length);
  let count = 0;
  // The first letter settles the spelling, so that a word such as "end" is not three moves.
  let letters: string | undefined;
  for (let at = 0; at < lower.length; at++) {
    const word = words.length > 0 ? wordAt(lower, at, words) : undefined;
    if (!word) letters ??= spellingWith(lower[at]);
    const way = word ? WORDS.indexOf(word) % 4 : (letters?.indexOf(lower[at]) ?? -1);
    if (word) at += word.length - 1;
    if (way >= 0) ways[count++] = way;
    else if (lower.startsWith('->', at)) at++;
    else if (lower[at] !== '-' && !SEPARATORS.includes(lower[at])) return null;
  }
  return count > 0 ? ways.subarray(0, count) : null;
}

const spellingWith = (letter: string) => LETTERS.find((letters) => letters.includes(letter));
const wordAt = (text: string, at: number, words: string[]) => words.find((word) => text.startsWith(word, at));

/** The cells that the moves pass, walls or no walls, up to where they leave the grid. */
export function followMoves(size: Size, start: number, ways: Uint8Array): Uint32Array {
  const cells = new Uint32Array(ways.length + 1);
  cells[0] = start;
  for (let move = 0; move < ways.length; move++) {
    const next = neighbour(size, cells[move], ways[move]);
    if (next === NO_CELL) return cells.slice(0, move + 1);
    cells[move + 1] = next;
  }
  return cells;
}
