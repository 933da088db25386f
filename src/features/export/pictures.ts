import { closeUpShapes } from '../../render/close-up.js';
import { wholeLayout, type Layout } from '../../render/layout.js';
import { Painter } from '../../render/painter.js';
import { PICTURE } from '../../render/palette.js';
import type { Scene } from '../../render/scene.js';
import { rectangle } from '../../render/shapes.js';
import { svgText } from '../../render/svg.js';
import { WALL_SHARES, type Weight } from '../../render/weights.js';
import { exportError } from './problems.js';

/** More cells than this make an SVG that other programs choke on. */
const MOST_SVG_CELLS = 1_100_000;
const LONGEST_PNG_SIDE = 16_384;
const MOST_PNG_PIXELS = 100_000_000;

export function pictureLayout(scene: Scene, cell: number, weight: Weight): Layout {
  return {
    ...wholeLayout(scene, cell, scene.labels),
    wall: Math.max(1, Math.round(cell * WALL_SHARES[weight])),
  };
}

const tooLarge = () => exportError('picture-too-large', undefined);

export function svgOf(scene: Scene, layout: Layout, title: string): Blob {
  if (scene.cells.length > MOST_SVG_CELLS) throw tooLarge();
  const { width, height } = layout;
  const shapes = [
    { d: rectangle(0, 0, width, height), fill: PICTURE.paper },
    ...closeUpShapes(scene, layout, PICTURE),
  ];
  return new Blob([svgText(shapes, width, height, title)], { type: 'image/svg+xml' });
}

export async function pngOf(scene: Scene, layout: Layout): Promise<Blob> {
  const { width, height } = layout;
  if (Math.max(width, height) > LONGEST_PNG_SIDE || width * height > MOST_PNG_PIXELS) throw tooLarge();
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d');
  if (context) {
    context.fillStyle = PICTURE.paper;
    context.fillRect(0, 0, width, height);
    const painter = new Painter();
    const paint = () => painter.paint(context, scene, layout, PICTURE);
    await paint()?.then(paint);
  }
  // Past a device's own limit a canvas stays blank, or gives no blob, and throws nothing.
  const painted = context?.getImageData(width - 1, height - 1, 1, 1).data[3] === 255;
  const blob = painted ? await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve)) : null;
  if (!blob) throw tooLarge();
  return blob;
}
