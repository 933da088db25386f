import { isBlocked } from '../../../worker/maze/grid.js';
import { hasWall, LEFT, UP } from '../../../worker/maze/square.js';
import { ON_PATH } from '../../playback/board.js';
import { shadeOf } from '../cost-shades.js';
import { floorPixels } from '../floor-pixels.js';
import { windowOf, type Layout } from '../layout.js';
import { toPixel, type Palette } from '../palette.js';
import { NO_TINT, type Scene } from '../scene.js';
import type { Surface } from '../shapes.js';
import { hasOutline } from './outline.js';

const CLEAR = 0;

/** Draws cells of a few whole pixels each, too many to stroke, by filling an ImageData. */
export class PixelPainter {
  private image: ImageData | undefined;

  paint(context: Surface, scene: Scene, layout: Layout, palette: Palette): void {
    const { cols, cells, costs, thread, tint } = scene;
    const { firstRow, endRow, firstCol, endCol } = windowOf(scene, layout);
    const side = layout.cell;
    const wall = Math.max(1, Math.round(side / 7));
    const width = (endCol - firstCol) * side + wall;
    const height = (endRow - firstRow) * side + wall;
    if (this.image?.width !== width || this.image.height !== height)
      this.image = new ImageData(width, height);

    const pixels = new Int32Array(this.image.data.buffer);
    const [ink, threadPixel] = [toPixel(palette.ink), toPixel(palette.thread)];
    const outlined = hasOutline(scene);
    const absent = scene.showsAbsent ? toPixel(palette.uncarved) : CLEAR;
    const { floors, tints } = floorPixels(scene, palette, outlined ? absent : ink);
    const isAbsent = (cell: number) => outlined && isBlocked(cells[cell]);
    // Among tiles a block is its own wall. Drawing another beside it would narrow the corridor.
    const shows = (cell: number, way: number, behind: number) =>
      hasWall(cells[cell], way) && !(isBlocked(cells[behind]) && (!outlined || isBlocked(cells[cell])));

    for (let row = firstRow; row < endRow; row++) {
      const topLine = (row - firstRow) * side * width;
      const bodyLine = topLine + wall * width;
      for (let col = firstCol, cell = row * cols + col, x = 0; col < endCol; col++, cell++) {
        const shade = costs ? shadeOf(costs[cell]) : 0;
        const hue = tint && !(cells[cell] & ON_PATH) ? tint(cell) : NO_TINT;
        const floor = thread?.(cell)
          ? threadPixel
          : hue === NO_TINT
            ? floors[shade][cells[cell]]
            : tints[shade][hue];
        const above = row === 0 ? !isAbsent(cell) : shows(cell, UP, cell - cols);
        const beside = col === 0 ? !isAbsent(cell) : shows(cell, LEFT, cell - 1);
        const post =
          above ||
          beside ||
          (row > 0 &&
            col > 0 &&
            (shows(cell - 1, UP, cell - cols - 1) || shows(cell - cols, LEFT, cell - cols - 1)));
        for (let along = 0; along < side; along++, x++) {
          pixels[topLine + x] = (along < wall ? post : above) ? ink : floor;
          pixels[bodyLine + x] = along < wall && beside ? ink : floor;
        }
      }
      const edge = isAbsent(row * cols + endCol - 1) ? absent : ink;
      for (const line of [topLine, bodyLine]) pixels.fill(edge, line + width - wall, line + width);
      for (let line = 1; line < side; line++) {
        const source = line < wall ? topLine : bodyLine;
        pixels.copyWithin(topLine + line * width, source, source + width);
      }
    }
    pixels.fill(ink, (height - wall) * width);
    for (let col = firstCol; col < endCol; col++) {
      if (!isAbsent((endRow - 1) * cols + col)) continue;
      for (let line = height - wall, x = (col - firstCol) * side; line < height; line++)
        pixels.fill(absent, line * width + x, line * width + x + side + (col === endCol - 1 ? wall : 0));
    }
    const [x, y] = [layout.left + firstCol * side, layout.top + firstRow * side];
    if (!outlined) return context.putImageData(this.image, x, y);
    // Put straight down, clear pixels would cut through a picture's background.
    const layer = new OffscreenCanvas(width, height);
    layer.getContext('2d')?.putImageData(this.image, 0, 0);
    context.drawImage(layer, x, y);
  }
}
