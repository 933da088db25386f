import type { Layout } from '../layout.js';
import { markerShapes } from '../markers.js';
import type { Palette } from '../palette.js';
import type { Scene } from '../scene.js';
import { paintShapes, type Surface } from '../shapes.js';
import { OverviewPainter } from './overview.js';
import { PixelPainter } from './pixels.js';

/** The two painters that fill pixels, for cells too small and too many to stroke. */
export class SmallCellPainter {
  private readonly pixels = new PixelPainter();
  private readonly overview = new OverviewPainter();

  paint(context: Surface, scene: Scene, layout: Layout, palette: Palette): void {
    (layout.cell >= 2 ? this.pixels : this.overview).paint(context, scene, layout, palette);
    paintShapes(context, markerShapes(scene, layout, palette));
  }
}
