import { hasWay, isBlocked, NO_CELL, waysIn } from '../../../worker/maze/grid.js';
import type { Palette } from '../palette.js';
import { Pen, type Facing, type WayTest } from '../pen.js';
import type { Point } from '../points.js';
import { circle, polyline } from '../shapes.js';
import { chainsOf } from './chains.js';
import type { ShapeGeometry } from './geometry.js';

/** In pixels: how far a floor reaches under the next, so that no seam shows between their smoothed edges. */
export const OVERLAP = 0.4;

/** What the pens of the grids that are not square share. */
export abstract class ShapePen extends Pen {
  declare protected readonly geometry: ShapeGeometry;

  /** A cell's outline, with each side moved outwards by some pixels. */
  protected abstract outline(cell: number, grown: number): string;

  protected wallLine(cell: number, way: number): string {
    return polyline(...this.geometry.wall(cell, way).map((end) => this.at(end)));
  }

  /** A line along the corridor through some cells. */
  protected route(cells: readonly number[]): string {
    return polyline(...cells.map((cell) => this.middleOf(cell)));
  }

  /** One unit straight out through a side. */
  protected outwards(cell: number, way: number): Point {
    const [from, to] = this.geometry.wall(cell, way);
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    return { x: (to.y - from.y) / length, y: (from.x - to.x) / length };
  }

  /** Signs on a passage stand square in its gate, wherever that is. A marker's are placed from its own middle. */
  override facing(cell: number, way: number, scale?: number): Facing {
    if (scale !== undefined) return super.facing(cell, way, scale);
    const [x, y] = this.at(this.geometry.gate(cell, way));
    const { x: right, y: down } = this.outwards(cell, way);
    return (ahead, beside) => [
      x + this.side * (right * (ahead - 0.5) - down * beside),
      y + this.side * (down * (ahead - 0.5) + right * beside),
    ];
  }

  ringRound(cell: number, least: number): string {
    return this.side * 0.76 < least
      ? circle(...this.middleOf(cell), least / 2)
      : this.outline(cell, -0.13 * this.side);
  }

  floors({ paper }: Palette, colourOf: (cell: number) => string | undefined): Map<string, string> {
    const paths = new Map([[paper, '']]);
    this.forEachCell((cell) => {
      const colour = colourOf(cell);
      if (colour) paths.set(colour, (paths.get(colour) ?? '') + this.outline(cell, OVERLAP));
    });
    return paths;
  }

  walls(isDoor: WayTest): string {
    const { cells } = this.scene;
    let path = '';
    this.forEachSide((cell, way, behind) => {
      if (hasWay(this.topology.exits(cells, cell), way) || !hasWay(this.topology.sidesOf(cell), way)) return;
      const isBehindThere = behind !== NO_CELL && !isBlocked(cells[behind]);
      const stands = isBlocked(cells[cell])
        ? isBehindThere && !isDoor(behind, this.topology.back(cell, way))
        : !isDoor(cell, way);
      if (stands) path += this.wallLine(cell, way);
    });
    return path;
  }

  posts(): string {
    const posts = new Set<string>();
    this.forEachCell((cell) => {
      if (isBlocked(this.scene.cells[cell])) return;
      for (const way of waysIn(this.topology.sidesOf(cell)))
        posts.add(circle(...this.at(this.geometry.wall(cell, way)[0]), this.wall / 2));
    });
    return [...posts].join('');
  }

  links(leads: WayTest): string {
    return this.pairsWhere(leads)
      .map((pair) => this.route(pair))
      .join('');
  }

  /** In one piece, so that it takes no detour by a cell's middle, and a printed one's dots are even. */
  override thread(leads: WayTest): string {
    return chainsOf(this.pairsWhere(leads))
      .map((chain) => this.route(chain))
      .join('');
  }

  private pairsWhere(leads: WayTest): [number, number][] {
    const pairs: [number, number][] = [];
    this.forEachSide((cell, way, behind) => {
      if (behind !== NO_CELL && leads(cell, way)) pairs.push([cell, behind]);
    });
    return pairs;
  }
}
