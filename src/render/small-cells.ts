import { isSquare } from '../../worker/maze/grid.js';
import type { Layout } from './layout.js';
import { markerShapes } from './markers.js';
import type { Palette } from './palette.js';
import type { Scene } from './scene.js';
import { paintShapes, type Surface } from './shapes.js';
import { RasterPainter } from './shapes/raster.js';
import { OverviewPainter } from './square/overview.js';
import { PixelPainter } from './square/pixels.js';

/** The painters that fill pixels, for cells too small and too many to stroke. */
export class SmallCellPainter {
  private readonly pixels = new PixelPainter();
  private readonly overview = new OverviewPainter();
  private readonly raster = new RasterPainter();

  paint(context: Surface, scene: Scene, layout: Layout, palette: Palette): void {
    const painter = !isSquare(scene) ? this.raster : layout.cell >= 2 ? this.pixels : this.overview;
    painter.paint(context, scene, layout, palette);
    paintShapes(context, markerShapes(scene, layout, palette));
  }
}
