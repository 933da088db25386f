/** The built-in outlines, as SVG paths in a square of 100. An inner loop is a hole. */
import { msg } from '@lit/localize';
import { inkOfPaint, pixelsOf, type Ink } from './ink.js';

export const FIGURE_SIDE = 100;
const PIXELS_A_UNIT = 5;

export const FIGURES = {
  heart: {
    name: () => msg('Heart'),
    d: 'M50 92C22 70 3 52 3 31C3 16 14 7 27 7C37 7 45 13 50 22C55 13 63 7 73 7C86 7 97 16 97 31C97 52 78 70 50 92Z',
  },
  star: { name: () => msg('Star'), d: 'M50 2L64 33L98 37L73 60L80 94L50 77L20 94L27 60L2 37L36 33Z' },
  cat: {
    name: () => msg('Cat'),
    d: 'M10 4L36 24Q50 20 64 24L90 4L92 44Q98 56 96 66C92 86 72 95 50 95C28 95 8 86 4 66Q2 56 8 44ZM24 53a7 8 0 1 0 14 0a7 8 0 1 0-14 0M62 53a7 8 0 1 0 14 0a7 8 0 1 0-14 0M41 68H59L50 79Z',
  },
  butterfly: {
    name: () => msg('Butterfly'),
    d: 'M50 34C42 16 24 4 8 6C-2 10 2 42 22 52C6 60 8 86 24 92C36 95 46 82 50 70C54 82 64 95 76 92C92 86 94 60 78 52C98 42 102 10 92 6C76 4 58 16 50 34Z',
  },
  fish: {
    name: () => msg('Fish'),
    d: 'M2 50C14 22 50 10 76 42L98 24Q91 50 98 76L76 58C50 90 14 78 2 50ZM18 45a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0',
  },
  fir: { name: () => msg('Fir tree'), d: 'M50 0L77 32H64L88 60H72L98 86H59V100H41V86H2L28 60H12L36 32H23Z' },
};
export type FigureId = keyof typeof FIGURES;

export function inkOfFigure(id: FigureId): Ink {
  const side = FIGURE_SIDE * PIXELS_A_UNIT;
  return inkOfPaint(
    pixelsOf(side, side, (context) => {
      context.scale(PIXELS_A_UNIT, PIXELS_A_UNIT);
      context.fill(new Path2D(FIGURES[id].d), 'evenodd');
    }),
  );
}
