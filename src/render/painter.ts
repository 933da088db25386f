import { isSquare } from '../../worker/maze/grid.js';
import { closeUpShapes } from './close-up.js';
import type { Layout } from './layout.js';
import { markerShapes } from './markers.js';
import type { Palette } from './palette.js';
import type { Scene } from './scene.js';
import { paintShapes, type Surface } from './shapes.js';
import { OverviewPainter } from './square/overview.js';
import { PixelPainter } from './square/pixels.js';

/** The smallest cell, in CSS pixels, that is drawn as vectors. Below it there are too many for a frame. */
const CLOSE_UP_CELL = 9;

/** Draws a scene in whichever of three ways suits the zoom, so that a frame's cost follows the view. Only squares have the two that fill pixels. */
export class Painter {
  private readonly pixels = new PixelPainter();
  private readonly overview = new OverviewPainter();

  paint(context: Surface, scene: Scene, layout: Layout, palette: Palette): void {
    if (layout.cell >= CLOSE_UP_CELL * layout.ratio || !isSquare(scene))
      return paintShapes(context, closeUpShapes(scene, layout, palette));
    (layout.cell >= 2 ? this.pixels : this.overview).paint(context, scene, layout, palette);
    paintShapes(context, markerShapes(scene, layout, palette));
  }
}
