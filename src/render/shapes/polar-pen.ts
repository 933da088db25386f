import { SPELLINGS } from '../../../worker/maze/coordinates.js';
import { cellAt, colOf, isBlocked, rowOf } from '../../../worker/maze/grid.js';
import { wayTo } from '../../../worker/maze/topology.js';
import type { Palette } from '../palette.js';
import { circle, round, type Shape } from '../shapes.js';
import { ShapePen } from './pen.js';
import { FULL_TURN, type Bearing, type PolarGeometry } from './polar.js';

/** In units: no part of a cell is further than this from its middle. */
const CELL_REACH = 1.5;
/** In CSS pixels. */
const SMALLEST_LABEL = 8;

/** Draws rings with true arcs. */
export class PolarPen extends ShapePen {
  declare protected readonly geometry: PolarGeometry;

  textCorner(): [number, number] {
    return [this.side * 0.31, this.side * 0.35];
  }

  override shows(cell: number): boolean {
    const [x, y] = this.middleOf(cell);
    const { width, height } = this.layout;
    const reach = CELL_REACH * this.scale;
    const ring = rowOf(this.scene, cell);
    const isInRings = ring >= this.window.firstRow && ring < this.window.endRow;
    return isInRings && x > -reach && y > -reach && x < width + reach && y < height + reach;
  }

  /** Only the stretch of each ring that is in view is tried. */
  override forEachCell(visit: (cell: number) => void): void {
    const [from, to] = this.turnsInView();
    for (let ring = this.window.firstRow; ring < this.window.endRow; ring++) {
      const count = this.geometry.counts[ring];
      const first = Math.floor(from * count);
      for (let place = first; place < Math.min(to * count, first + count); place++) {
        const cell = cellAt(this.scene, ring, (place + count) % count);
        if (this.shows(cell)) visit(cell);
      }
    }
  }

  /** Rings have no margin to line up with. Large cells each carry their own name, and in middling ones each ring's first has its number. */
  override ownLabels({ faint }: Palette): Shape[] {
    const { scene, scale } = this;
    const { base, isUpwards, isColumnFirst } = SPELLINGS[scene.coordinates ?? 'row-col-0'];
    const smallest = SMALLEST_LABEL * this.layout.ratio;
    const namesAll = scale * 0.19 >= smallest && !scene.corners;
    const size = namesAll ? Math.min(scale * 0.19, 1.5 * smallest) : 1.1 * smallest;
    const ringName = (ring: number) => (isUpwards ? scene.rows - 1 - ring : ring) + base;
    const shapes: Shape[] = [];
    if (namesAll) {
      this.forEachCell((cell) => {
        if (isBlocked(scene.cells[cell]) || cell === scene.start || scene.goals?.includes(cell)) return;
        const name = [ringName(rowOf(scene, cell)), colOf(scene, cell) + base];
        const [x, y] = this.middleOf(cell);
        const text = (isColumnFirst ? name.reverse() : name).join();
        shapes.push({ text, x, y: y - scale * 0.25, size, fill: faint });
      });
      return shapes;
    }
    // In a corner of the cell, clear of the walls and the thread.
    for (let ring = 1; ring < scene.rows && scale >= 2.5 * size; ring++) {
      if (isBlocked(scene.cells[cellAt(scene, ring, 0)])) continue;
      const text = String(ringName(ring));
      const beside = (this.wall + size * 0.35 * text.length) / scale / ((ring + 0.75) * FULL_TURN);
      const [x, y] = this.at(this.geometry.pointAt([ring + 0.75, beside]));
      shapes.push({ text, x, y, size, fill: faint });
    }
    return shapes;
  }

  protected outline(cell: number, grown: number): string {
    const [ring, from, to] = this.geometry.spanOf(cell);
    if (ring === 0) return circle(...this.middleOf(cell), this.scale + grown);
    const more = grown / this.scale;
    const corner = (radius: number, turn: number, side: number): Bearing => [
      radius,
      turn + (side * more) / (radius * FULL_TURN),
    ];
    const [inner, outer] = [ring - more, ring + 1 + more];
    // Anticlockwise, as `circle` goes, or where the two overlap they would cancel.
    return `${this.through([corner(outer, to, 1), corner(outer, from, -1), corner(inner, from, -1), corner(inner, to, 1)])}z`;
  }

  protected override wallLine(cell: number, way: number): string {
    return this.through(this.geometry.wallBearings(cell, way));
  }

  /** Along the middle of a ring, and straight out through the middle of a gate. */
  protected override route(cells: readonly number[]): string {
    const { geometry } = this;
    const stops = [geometry.centreBearing(cells[0])];
    for (let index = 1; index < cells.length; index++) {
      const [from, to] = [cells[index - 1], cells[index]];
      const [, turn] = geometry.gateBearing(from, wayTo(this.topology, from, to));
      for (const radius of new Set([from, to].map((cell) => geometry.centreBearing(cell)[0])))
        stops.push([radius, turn]);
    }
    return this.through([...stops, geometry.centreBearing(cells[cells.length - 1])]);
  }

  /** Arcs, the short way round, between stops at one radius, and straight lines between others. */
  private through(stops: readonly Bearing[]): string {
    return stops
      .map((stop, index) => {
        const to = this.at(this.geometry.pointAt(stop)).map(round).join(' ');
        if (index === 0) return `M${to}`;
        const [radius, turn] = stops[index - 1];
        if (radius !== stop[0] || radius === 0) return `L${to}`;
        const pixels = round(radius * this.scale);
        return `A${pixels} ${pixels} 0 0 ${Number((stop[1] - turn + 1) % 1 < 0.5)} ${to}`;
      })
      .join('');
  }

  /** From and to, clockwise. The first may be negative, and the second more than 1. */
  private turnsInView(): [number, number] {
    const { width, height } = this.layout;
    const [left, top] = [this.x(0), this.y(0)].map((edge) => -edge / this.scale - CELL_REACH);
    const [right, bottom] = [left + width / this.scale, top + height / this.scale].map(
      (edge) => edge + 2 * CELL_REACH,
    );
    const middle = this.scene.rows;
    if (left <= middle && right >= middle && top <= middle && bottom >= middle) return [0, 1];
    const ahead = this.geometry.turnOf((left + right) / 2, (top + bottom) / 2);
    const turns = [left, right].flatMap((x) =>
      [top, bottom].map((y) => ahead + ((this.geometry.turnOf(x, y) - ahead + 1.5) % 1) - 0.5),
    );
    return [Math.min(...turns), Math.max(...turns)];
  }
}
