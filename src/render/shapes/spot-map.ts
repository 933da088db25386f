import { isSameGrid, gridOf, NO_CELL, type Grid } from '../../../worker/maze/grid.js';
import type { Layout } from '../layout.js';
import { newSpot } from './geometry.js';
import { shapeGeometryOf } from '../geometry.js';

/** A spot is a word: the cell, then 3 bits for its nearest side, and 4 for how much of the pixel a wall there would cover. */
export const [CELL_SHIFT, WAY_SHIFT, FULL_COVER] = [7, 4, 15];
/** In pixels. Smaller cells have no room for walls. */
export const SMALLEST_WALLED = 2.5;

/** What lies under each pixel of a view. It is kept between frames, and a pan works out only what comes into view. */
export class SpotMap {
  private spots = new Int32Array(0);
  private last: { grid: Grid; layout: Layout } | undefined;

  over(grid: Grid, layout: Layout): Int32Array {
    const { left, top, cell, width, height } = layout;
    const before = this.last && isSameGrid(this.last.grid, grid) ? this.last.layout : undefined;
    const isPan = before?.cell === cell && before.width === width && before.height === height;
    const [right, down] = isPan ? [left - before.left, top - before.top] : [width, height];
    this.last = { grid: gridOf(grid), layout };
    if (right === 0 && down === 0) return this.spots;

    if (this.spots.length !== width * height) this.spots = new Int32Array(width * height);
    const overlaps = Math.abs(right) < width && Math.abs(down) < height;
    const shift = down * width + right;
    if (overlaps) this.spots.copyWithin(Math.max(shift, 0), Math.max(-shift, 0));
    for (let y = 0; y < height; y++) {
      if (!overlaps || y < down || y >= height + down) this.fill(grid, layout, y, 0, width);
      else if (right > 0) this.fill(grid, layout, y, 0, right);
      else this.fill(grid, layout, y, width + right, width);
    }
    return this.spots;
  }

  private fill(grid: Grid, { left, top, cell, width }: Layout, y: number, from: number, to: number): void {
    const [geometry, spot, { spots }] = [shapeGeometryOf(grid), newSpot(), this];
    const reach = cell < SMALLEST_WALLED ? 0 : 0.5 + cell / 16;
    const down = (y + 0.5 - top) / cell;
    for (let x = from; x < to; x++) {
      geometry.locate((x + 0.5 - left) / cell, down, spot);
      const cover = Math.min(Math.max((reach - spot.away * cell) * 1.4, 0), 1);
      spots[y * width + x] =
        spot.cell === NO_CELL
          ? NO_CELL
          : (spot.cell << CELL_SHIFT) | (spot.way << WAY_SHIFT) | (cover * FULL_COVER);
    }
  }
}
