import { inkOfPaint, pixelsOf, type Ink } from './ink.js';

export const MOST_LETTERS = 24;
/** In pixels. */
const EM = 120;
const LINE_HEIGHT = 1.1 * EM;

export const lettersOf = (text: string): string[] =>
  Array.from(new Intl.Segmenter().segment(text.trim()), ({ segment }) => segment);

/** A Chinese character has about three times a Latin letter's strokes. */
const strokesIn = (letter: string): number =>
  /[\p{sc=Han}\p{sc=Hangul}\p{Emoji_Presentation}]/u.test(letter) ? 3 : 1;
const LARGEST_SIZE = 300;
/** A line is at most this many times the size long, so that any text prints at the usual size. */
export const LINE_STRETCH = 4.7;

/** The size at which a text is as finely drawn as a figure is at the size given. */
export function sizeForLetters(text: string, size: number): number {
  const strokes = lettersOf(text)
    .slice(0, MOST_LETTERS)
    .reduce((sum, letter) => sum + strokesIn(letter), 0);
  return Math.min(LARGEST_SIZE, size * Math.sqrt((strokes + 1) / 2));
}

/** Heavy type, so that the strokes have room for corridors. Each line is centred. */
export function inkOfLetters(text: string): Ink {
  const lines = lettersOf(text).slice(0, MOST_LETTERS).join('').split('\n');
  const longest = Math.max(...lines.map((line) => lettersOf(line).length));
  // Few letters are wider than this, and a line that is gets squeezed.
  const width = Math.ceil(1.3 * EM * (longest + 1));
  return inkOfPaint(
    pixelsOf(width, Math.ceil(LINE_HEIGHT * (lines.length + 1)), (context) => {
      context.font = `900 ${EM}px Inter, system-ui, sans-serif`;
      context.letterSpacing = `${EM / 16}px`;
      context.textAlign = 'center';
      context.lineJoin = 'round';
      context.lineWidth = EM / 40;
      for (const [index, line] of lines.entries())
        for (const paint of ['fillText', 'strokeText'] as const)
          context[paint](line, width / 2, LINE_HEIGHT * (index + 1.2), width);
    }),
  );
}
