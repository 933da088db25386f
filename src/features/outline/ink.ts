/** A drawing that an outline is cut from. */
export interface Ink {
  width: number;
  height: number;
  /** For each pixel, from 0 for none to 255. */
  levels: Uint8Array;
}

export const HALF_INK = 128;

export function pixelsOf(
  width: number,
  height: number,
  draw: (context: CanvasRenderingContext2D) => void,
): ImageData {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('No memory for a canvas.');
  draw(context);
  return context.getImageData(0, 0, width, height);
}

/** Whatever was painted, in any colour. */
export const inkOfPaint = ({ width, height, data }: ImageData): Ink => ({
  width,
  height,
  levels: Uint8Array.from({ length: width * height }, (_, pixel) => data[4 * pixel + 3]),
});

/** With this share of clear pixels, a picture is a cut-out. */
const CUT_OUT_SHARE = 0.05;

/** What is dark in a picture or, in a pale cut-out such as a white logo, what is light. Clear pixels have no ink. */
export function inkOfPicture({ width, height, data }: Pick<ImageData, 'width' | 'height' | 'data'>): Ink {
  const length = width * height;
  const opacity = (pixel: number) => data[4 * pixel + 3] / 255;
  const lightness = (pixel: number) =>
    0.3 * data[4 * pixel] + 0.59 * data[4 * pixel + 1] + 0.11 * data[4 * pixel + 2];
  let [covered, light] = [0, 0];
  for (let pixel = 0; pixel < length; pixel++) {
    covered += opacity(pixel);
    light += opacity(pixel) * lightness(pixel);
  }
  const isPaleCutOut = covered < (1 - CUT_OUT_SHARE) * length && light > HALF_INK * covered;
  const levels = Uint8Array.from({ length }, (_, pixel) =>
    Math.round(opacity(pixel) * (isPaleCutOut ? lightness(pixel) : 255 - lightness(pixel))),
  );
  return { width, height, levels };
}

/** Half way between the mean of the faint pixels and that of the strong ones, so that a pale drawing is not lost. */
export function fairThreshold({ levels }: Ink): number {
  const meanOf = (some: Uint8Array) => some.reduce((sum, level) => sum + level, 0) / some.length;
  const mean = meanOf(levels);
  const halfWay =
    (meanOf(levels.filter((level) => level <= mean)) + meanOf(levels.filter((level) => level > mean))) / 2;
  return Number.isNaN(halfWay) ? HALF_INK : Math.ceil(halfWay);
}
