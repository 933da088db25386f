import { inkOfPaint, pixelsOf, type Ink } from './ink.js';

export const MOST_LETTERS = 24;
/** In pixels. */
const EM = 120;
const LINE_HEIGHT = 1.1 * EM;

export const lettersOf = (text: string): string[] =>
  Array.from(new Intl.Segmenter().segment(text.trim()), ({ segment }) => segment);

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
