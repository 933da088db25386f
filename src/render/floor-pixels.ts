import { isBlocked } from '../../worker/maze/grid.js';
import { ON_PATH } from '../playback/board.js';
import { shaded, SHADES } from './cost-shades.js';
import { toPixel, type Palette } from './palette.js';
import { stateColour, type Scene } from './scene.js';

/** Each floor's colour as a pixel: by shade, and then by byte or by tint. */
export function floorPixels({ costs, tint, carving }: Scene, palette: Palette, block: number) {
  const threadPixel = toPixel(palette.thread);
  const tints: number[][] = [];
  const floors: Int32Array[] = [];
  for (let shade = 0; shade < (costs ? SHADES : 1); shade++) {
    const known: Partial<Record<string, number>> = {};
    const pixelOf = (colour: string) => (known[colour] ??= toPixel(shaded(colour, shade, palette)));
    tints[shade] = tint ? palette.tints.map(pixelOf) : [];
    floors[shade] = Int32Array.from({ length: 256 }, (_, bits) => {
      if (isBlocked(bits)) return block;
      return bits & ON_PATH ? threadPixel : pixelOf(stateColour(bits, palette, carving));
    });
  }
  return { floors, tints };
}

/** Two pixels mixed, with no alpha. */
export function blend(from: number, to: number, share: number): number {
  const part = (share * 256) | 0;
  const redBlue = ((from & 0xff00ff) * (256 - part) + (to & 0xff00ff) * part) >>> 8;
  const green = ((from & 0xff00) * (256 - part) + (to & 0xff00) * part) >>> 8;
  return (redBlue & 0xff00ff) | (green & 0xff00);
}
