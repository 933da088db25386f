import { isBlocked } from '../../../worker/maze/grid.js';
import { topologyOf } from '../../../worker/maze/topology.js';
import { FRONTIER, ON_PATH, STATE_BITS } from '../../playback/board.js';
import { shadeOf } from '../cost-shades.js';
import { blend, floorPixels } from '../floor-pixels.js';
import { geometryOf } from '../geometry.js';
import type { Layout } from '../layout.js';
import { mix, toPixel, type Palette } from '../palette.js';
import { penFor } from '../pens.js';
import { NO_TINT, type Scene } from '../scene.js';
import type { Surface } from '../shapes.js';
import { CELL_SHIFT, FULL_COVER, SMALLEST_WALLED, SpotMap, WAY_SHIFT } from './spot-map.js';

const BLANK = 0;
const OPAQUE = 255 << 24;
/** How much ink stands for the walls of cells too small to have any. */
const INK_FOR_WALLS = 0.12;
/** A larger picture is made a band at a time, to spare memory. */
const MOST_BAND_PIXELS = 16_000_000;

/** Draws small cells of any shape. A frame colours the cells in view, and then looks up each pixel's cell. */
export class RasterPainter {
  private readonly map = new SpotMap();
  private picture: { canvas: OffscreenCanvas; image: ImageData } | undefined;
  private colours = new Int32Array(0);
  /** The set of a cell's sides that have no wall. */
  private gaps = new Uint8Array(0);

  paint(context: Surface, scene: Scene, layout: Layout, palette: Palette): void {
    const band = Math.floor(MOST_BAND_PIXELS / layout.width);
    for (let top = 0; top < layout.height; top += band) {
      const own = { ...layout, top: layout.top - top, height: Math.min(band, layout.height - top) };
      context.drawImage(this.pictureOf(scene, own, palette), 0, top);
    }
  }

  private pictureOf(scene: Scene, layout: Layout, palette: Palette): OffscreenCanvas {
    const { width, height } = layout;
    if (this.picture?.image.width !== width || this.picture.image.height !== height)
      this.picture = { canvas: new OffscreenCanvas(width, height), image: new ImageData(width, height) };
    const { canvas, image } = this.picture;
    const pixels = new Int32Array(image.data.buffer);
    const accents = this.colourCells(scene, layout, palette);
    this.fill(pixels, this.map.over(scene, layout), width, toPixel(palette.ink));

    // Pixels miss some cells, and the path and the frontier must not be among them.
    const geometry = geometryOf(scene);
    for (const cell of accents) {
      const centre = geometry.centre(cell);
      const x = Math.floor(layout.left + centre.x * layout.cell);
      const y = Math.floor(layout.top + centre.y * layout.cell);
      if (x >= 0 && y >= 0 && x < width && y < height) pixels[y * width + x] = this.colours[cell];
    }
    canvas.getContext('2d')?.putImageData(image, 0, 0);
    return canvas;
  }

  /** Returns the cells that have to show, though they may be smaller than a pixel. */
  private colourCells(scene: Scene, layout: Layout, palette: Palette): number[] {
    const { cells, costs, thread, tint } = scene;
    if (this.colours.length !== cells.length)
      [this.colours, this.gaps] = [new Int32Array(cells.length), new Uint8Array(cells.length)];
    const { colours, gaps } = this;
    const topology = topologyOf(scene);
    const hasWalls = layout.cell >= SMALLEST_WALLED;
    const isWeave = scene.grid === 'weave';
    const own = hasWalls ? palette : { ...palette, paper: mix(palette.paper, palette.ink, INK_FOR_WALLS) };
    const { floors, tints } = floorPixels(scene, own, scene.showsAbsent ? toPixel(palette.uncarved) : BLANK);
    const threadPixel = toPixel(palette.thread);
    const frontierPixel = toPixel(mix(palette.frontier, palette.frontierMark, 0.3));
    const accents: number[] = [];

    penFor(scene, layout).forEachCell((cell) => {
      const bits = cells[cell];
      const shade = costs ? shadeOf(costs[cell]) : 0;
      const hue = tint && !isBlocked(bits) ? tint(cell) : NO_TINT;
      const isThread = bits & ON_PATH || thread?.(cell);
      colours[cell] = isThread ? threadPixel : hue === NO_TINT ? floors[shade][bits] : tints[shade][hue];
      if (hasWalls) {
        const exits = topology.exits(cells, cell);
        // A tunnel opens the side of the straight way before it.
        gaps[cell] = isBlocked(bits) ? 255 : isWeave ? exits | (exits >> 1) : exits;
      } else if (isThread || (bits & STATE_BITS) === FRONTIER) {
        if (!isThread) colours[cell] = frontierPixel;
        accents.push(cell);
      }
    });
    return accents;
  }

  private fill(pixels: Int32Array, spots: Int32Array, width: number, ink: number): void {
    const { colours, gaps } = this;
    const wasBlankAbove = new Uint8Array(width);
    for (let at = 0; at < pixels.length;) {
      const isTop = at === 0;
      for (let x = 0, wasBlank = 0; x < width; x++, at++) {
        const spot = spots[at];
        const cell = spot >> CELL_SHIFT;
        const colour = spot < 0 ? BLANK : colours[cell];
        const isBlank = colour === BLANK ? 1 : 0;
        const cover = isBlank ? 0 : spot & FULL_COVER;
        // The outline is wherever blank meets floor.
        if ((x > 0 && isBlank !== wasBlank) || (!isTop && isBlank !== wasBlankAbove[x])) pixels[at] = ink;
        else if (cover === 0 || (gaps[cell] >> ((spot >> WAY_SHIFT) & 7)) & 1) pixels[at] = colour;
        else pixels[at] = OPAQUE | blend(colour, ink, cover / FULL_COVER);
        wasBlank = wasBlankAbove[x] = isBlank;
      }
    }
  }
}
