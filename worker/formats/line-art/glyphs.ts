/** The characters that walls are drawn with. A glyph's arms are wall bits: up 1, right 2, down 4, left 8. */
import { DOWN, LEFT, RIGHT, UP, wallBit } from '../../maze/square.js';

/** The glyphs with each set of arms, the light one first. */
export const GLYPHS = [
  ' ',
  '╵╹',
  '╶╺',
  '└┗╚╰╘╙',
  '╷╻',
  '│┃║|',
  '┌┏╔╭╒╓',
  '├┣╠╞╟',
  '╴╸',
  '┘┛╝╯╛╜',
  '─━═-',
  '┴┻╩╧╨',
  '┐┓╗╮╕╖',
  '┤┫╣╡╢',
  '┬┳╦╤╥',
  '┼╋╬╪╫',
];
export const UPRIGHT = wallBit(UP) | wallBit(DOWN);
export const LEVEL = wallBit(LEFT) | wallBit(RIGHT);

const ARMS = new Uint8Array(0x2580);
GLYPHS.forEach((glyphs, arms) => {
  for (const glyph of glyphs) ARMS[glyph.charCodeAt(0)] = arms;
});

export function armsAt(line: string, at: number): number {
  const code = line.charCodeAt(at);
  return code < ARMS.length ? ARMS[code] : 0;
}

/** The arrows that point each way, clockwise from up. */
const ARROWS = ['^↑⇧⬆▲', '>→⇨➡▶►', 'vV↓⇩⬇▼', '<←⇦⬅◀◄'];
export const wayOfArrow = (char: string): number => ARROWS.findIndex((arrows) => arrows.includes(char));
