/** Moves where diagonals are allowed, so that `NE` is one move and `N E` two. */
import { parseMoves } from '../formats/moves.js';

const ARROWS: Record<string, string> = { '↗': '↑→', '↘': '↓→', '↙': '↓←', '↖': '↑←' };

export interface SpeltMoves {
  ways: Uint8Array;
  /** Two of its moves may have been meant as one. */
  mayJoin?: boolean;
}

const isTurn = (first: number, second: number) => (first + second) % 2 === 1;
const hasTurn = (ways: Uint8Array) => ways.some((way, at) => at > 0 && isTurn(ways[at - 1], way));
/** The diagonal that follows a way clockwise has that way's number plus 4. */
const between = (first: number, second: number) => 4 + (((first + 1) & 3) === second ? first : second);

export function parseDiagonalMoves(given: string): SpeltMoves | null {
  const text = given.replace(/[↗↘↙↖]/g, (arrow) => ` ${ARROWS[arrow]} `).replaceAll('->', ',');
  if (!parseMoves(text)) return null;
  const ways: number[] = [];
  let mayJoin = false;
  for (const piece of text.split(/[,;]/)) {
    const words = piece.split(/\s+/).flatMap((word) => parseMoves(word) ?? []);
    // As in `down right, down`.
    mayJoin ||=
      words.length === 2 && words.every(({ length }) => length === 1) && isTurn(words[0][0], words[1][0]);
    for (const word of words) {
      if (word.length === 2 && hasTurn(word)) ways.push(between(word[0], word[1]));
      else {
        mayJoin ||= hasTurn(word) && !/^[\s↑→↓←,]*$/.test(text);
        for (const way of word) ways.push(way);
      }
    }
  }
  return { ways: Uint8Array.from(ways), mayJoin };
}
