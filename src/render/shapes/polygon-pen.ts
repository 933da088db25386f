import { waysIn } from '../../../worker/maze/grid.js';
import { pointsUp } from '../../../worker/maze/shapes/triangle.js';
import { partWay } from '../points.js';
import { polyline } from '../shapes.js';
import { ShapePen } from './pen.js';

/** Draws cells whose straight sides all lie half a unit from the middle. */
abstract class PolygonPen extends ShapePen {
  protected outline(cell: number, grown: number): string {
    const centre = this.geometry.centre(cell);
    const corners = waysIn(this.topology.sidesOf(cell)).map((way) =>
      this.at(partWay(centre, this.geometry.wall(cell, way)[0], 1 + (2 * grown) / this.scale)),
    );
    return `${polyline(...corners)}z`;
  }
}

export class HexPen extends PolygonPen {
  textCorner(): [number, number] {
    return [this.side * 0.31, this.side * 0.39];
  }
}

export class TrianglePen extends PolygonPen {
  textCorner(cell: number, down: number): [number, number] {
    const isAtBase = pointsUp(this.scene, cell) === down > 0;
    return isAtBase ? [this.side * 0.6, this.side * 0.4] : [this.side * 0.3, this.side * 0.36];
  }

  /** The middles of a row's cells zigzag. */
  override rowMiddle(row: number): number {
    return this.y(((row + 0.5) * this.geometry.height) / this.scene.rows);
  }
}
