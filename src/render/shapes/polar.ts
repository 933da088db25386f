import { cellAt, colOf, NO_CELL, rowOf, type Size } from '../../../worker/maze/grid.js';
import { ANTICLOCKWISE, CLOCKWISE, IN, OUT } from '../../../worker/maze/shapes/polar.js';
import { ringSizes } from '../../../worker/maze/shapes/rings.js';
import { clamp } from '../clamp.js';
import type { Window } from '../geometry.js';
import type { Point } from '../points.js';
import { ShapeGeometry, type Spot } from './geometry.js';

/** A distance from the middle, and a share of a turn clockwise from the top. */
export type Bearing = readonly [radius: number, turn: number];

export const FULL_TURN = 2 * Math.PI;

/** Ring r lies between the radii r and r + 1. */
export class PolarGeometry extends ShapeGeometry {
  readonly width: number;
  readonly height: number;
  /** A ring that has just doubled has cells narrower than they are deep. */
  override readonly room = 0.9;
  readonly counts: readonly number[];

  constructor(size: Size) {
    super(size);
    this.width = this.height = 2 * size.rows;
    this.counts = ringSizes(size.rows);
  }

  pointAt([radius, turn]: Bearing): Point {
    const { rows } = this.size;
    return { x: rows + radius * Math.sin(turn * FULL_TURN), y: rows - radius * Math.cos(turn * FULL_TURN) };
  }

  turnOf(x: number, y: number): number {
    const turn = Math.atan2(x - this.size.rows, this.size.rows - y) / FULL_TURN;
    return turn < 0 ? turn + 1 : turn;
  }

  /** A cell's ring, and the turns at which it begins and ends. */
  spanOf(cell: number): [ring: number, from: number, to: number] {
    const [ring, place] = [rowOf(this.size, cell), colOf(this.size, cell)];
    return [ring, place / this.counts[ring], (place + 1) / this.counts[ring]];
  }

  centreBearing(cell: number): Bearing {
    const [ring, from, to] = this.spanOf(cell);
    return [ring === 0 ? 0 : ring + 0.5, (from + to) / 2];
  }

  wallBearings(cell: number, way: number): [Bearing, Bearing] {
    const [ring, from, to] = this.spanOf(cell);
    const side = (...ends: number[]): [Bearing, Bearing] => [
      [ends[0], ends[1]],
      [ends[2], ends[3]],
    ];
    if (ring > 0 && way === IN) return side(ring, to, ring, from);
    if (ring > 0 && way === CLOCKWISE) return side(ring + 1, to, ring, to);
    if (ring > 0 && way === ANTICLOCKWISE) return side(ring, from, ring + 1, from);
    const share = (to - from) / this.forksOf(ring);
    return side(ring + 1, from + way * share, ring + 1, from + (way + 1) * share);
  }

  gateBearing(cell: number, way: number): Bearing {
    const [from, to] = this.wallBearings(cell, way);
    return [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
  }

  centre(cell: number): Point {
    return this.pointAt(this.centreBearing(cell));
  }

  wall(cell: number, way: number): [Point, Point] {
    const [from, to] = this.wallBearings(cell, way);
    return [this.pointAt(from), this.pointAt(to)];
  }

  override gate(cell: number, way: number): Point {
    return this.pointAt(this.gateBearing(cell, way));
  }

  locate(x: number, y: number, spot: Spot): void {
    const { rows, cols } = this.size;
    const radius = Math.sqrt((x - rows) * (x - rows) + (y - rows) * (y - rows));
    const ring = Math.floor(radius);
    spot.cell = NO_CELL;
    if (ring >= rows) return;
    const count = this.counts[ring];
    const round = (this.turnOf(x, y) % 1) * count;
    const place = Math.floor(round);
    const along = round - place;
    const depth = radius - ring;
    const toSpoke = ring === 0 ? Infinity : (Math.min(along, 1 - along) * FULL_TURN * radius) / count;
    const isInner = ring > 0 && depth < 0.5;
    const toArc = isInner ? depth : 1 - depth;
    spot.cell = ring * cols + place;
    spot.away = Math.min(toArc, toSpoke);
    if (toSpoke < toArc) spot.way = along < 0.5 ? ANTICLOCKWISE : CLOCKWISE;
    else spot.way = isInner ? IN : OUT + Math.floor(along * this.forksOf(ring));
  }

  /** Up is outwards, and right is clockwise. */
  override cellTowards(cell: number, arrow: Point): number {
    const [ring, place] = [rowOf(this.size, cell), colOf(this.size, cell)];
    const next = ring - arrow.y;
    if (next < 0 || next >= this.size.rows) return NO_CELL;
    const count = this.counts[next];
    return cellAt(
      this.size,
      next,
      (Math.floor((place * count) / this.counts[ring]) + arrow.x + count) % count,
    );
  }

  override windowOver(topLeft: Point, bottomRight: Point): Window {
    const { rows, cols } = this.size;
    const nearest = (from: number, to: number) => clamp(rows, from, to) - rows;
    const furthest = (from: number, to: number) => Math.max(rows - from, to - rows);
    const ringAt = (reach: typeof nearest) =>
      Math.floor(Math.hypot(reach(topLeft.x, bottomRight.x), reach(topLeft.y, bottomRight.y)));
    return {
      firstRow: clamp(ringAt(nearest) - 1, 0, rows),
      endRow: clamp(ringAt(furthest) + 2, 0, rows),
      firstCol: 0,
      endCol: cols,
    };
  }

  /** How many cells lie just outside each cell of a ring. */
  private forksOf(ring: number): number {
    return ring + 1 < this.counts.length ? this.counts[ring + 1] / this.counts[ring] : 1;
  }
}
