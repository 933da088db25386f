import { movesOn } from '../../worker/maze/diagonals.js';
import { cellAt, colOf, hasWay, NO_CELL, rowOf } from '../../worker/maze/grid.js';
import { allWays, cellBeyond, topologyOf, type Topology } from '../../worker/maze/topology.js';
import { geometryOf, type Geometry, type Window } from './geometry.js';
import { wallWidth, windowOf, type Layout } from './layout.js';
import { partWay, type Point } from './points.js';
import type { Scene } from './scene.js';
import { polyline } from './shapes.js';

export type WayTest = (cell: number, way: number) => boolean;

/** Turns cells and ways into path data, for the part of a scene that is in view. It serves any grid. */
export class Pen {
  readonly window: Window;
  readonly topology: Topology;
  readonly side: number;
  readonly wall: number;
  private readonly geometry: Geometry;
  private readonly left: number;
  private readonly top: number;

  constructor(
    protected readonly scene: Scene,
    layout: Layout,
  ) {
    this.window = windowOf(scene, layout);
    this.topology = topologyOf(scene);
    this.geometry = geometryOf(scene);
    this.side = layout.cell;
    this.wall = wallWidth(layout);
    // A line of odd width is crisp only when its middle lies in the middle of a pixel.
    const nudge = this.wall % 2 === 1 ? 0.5 : 0;
    this.left = layout.left + nudge;
    this.top = layout.top + nudge;
  }

  x(units: number): number {
    return this.left + units * this.side;
  }

  y(units: number): number {
    return this.top + units * this.side;
  }

  middleOf(cell: number): [number, number] {
    return this.at(this.geometry.centre(cell));
  }

  /** Places points by how far ahead they are, with a cell's wall at 0.5, and how far to one side. */
  facing(cell: number, way: number, scale = this.side): (ahead: number, beside: number) => [number, number] {
    const centre = this.geometry.centre(cell);
    const isDiagonal = way >= this.topology.ways;
    const ends = this.geometry.wall(cell, isDiagonal ? way - this.topology.ways : way);
    // A diagonal leaves by the corner at which its straight way's wall ends, which is further off than the wall.
    const wall = ends ? partWay(...ends, isDiagonal ? 1 : 0.5) : centre;
    const reach = scale * (isDiagonal ? Math.SQRT2 : 2);
    const [x, y] = this.at(centre);
    const [right, down] = [reach * (wall.x - centre.x), reach * (wall.y - centre.y)];
    return (ahead, beside) => [x + right * ahead - down * beside, y + down * ahead + right * beside];
  }

  cornersOf(cell: number): [number, number][] {
    return allWays(this.topology).flatMap((way) => {
      const ends = this.geometry.wall(cell, way);
      return ends ? [this.at(ends[0])] : [];
    });
  }

  shows(cell: number): boolean {
    const [row, col] = [rowOf(this.scene, cell), colOf(this.scene, cell)];
    const { firstRow, endRow, firstCol, endCol } = this.window;
    return row >= firstRow && row < endRow && col >= firstCol && col < endCol;
  }

  forEachCell(visit: (cell: number) => void): void {
    const { firstRow, endRow, firstCol, endCol } = this.window;
    for (let row = firstRow; row < endRow; row++)
      for (let col = firstCol; col < endCol; col++) visit(cellAt(this.scene, row, col));
  }

  /** Each side of a cell in view, once though two cells share it. */
  forEachSide(visit: (cell: number, way: number, behind: number) => void): void {
    this.forEachCell((cell) => {
      for (let way = 0; way < this.topology.ways; way++) {
        const behind = cellBeyond(this.topology, cell, way);
        if (behind === NO_CELL || behind > cell || !this.shows(behind)) visit(cell, way, behind);
      }
    });
  }

  /** Each diagonal of a cell in view, once though two cells share it. Only squares have any. */
  forEachDiagonal(visit: (cell: number, way: number, behind: number) => void): void {
    const moves = movesOn(this.scene, 'any');
    this.forEachCell((cell) => {
      for (let way = this.topology.ways; way < moves.ways; way++) {
        const behind = cellBeyond(moves, cell, way);
        if (behind !== NO_CELL && (behind > cell || !this.shows(behind))) visit(cell, way, behind);
      }
    });
  }

  /** Lines between the middles of cells that meet at a corner. */
  diagonalLinks(leads: (cell: number, way: number, behind: number) => boolean): string {
    let path = '';
    this.forEachDiagonal((cell, way, behind) => {
      if (leads(cell, way, behind)) path += polyline(this.middleOf(cell), this.middleOf(behind));
    });
    return path;
  }

  isOpen(cell: number, way: number): boolean {
    return hasWay(this.topology.exits(this.scene.cells, cell), way);
  }

  /** The cells' outlines, by colour, with `paper` first and under all. */
  floors(paper: string, colourOf: (cell: number) => string | undefined): Map<string, string> {
    const paths = new Map([[paper, '']]);
    this.forEachCell((cell) => {
      const outline = `${polyline(...this.cornersOf(cell))}z`;
      for (const colour of [paper, colourOf(cell)])
        if (colour) paths.set(colour, (paths.get(colour) ?? '') + outline);
    });
    return paths;
  }

  walls(isDoor: WayTest): string {
    let path = '';
    this.forEachSide((cell, way) => {
      const ends = this.geometry.wall(cell, way);
      if (ends && !this.isOpen(cell, way) && !isDoor(cell, way))
        path += polyline(this.at(ends[0]), this.at(ends[1]));
    });
    return path;
  }

  /** Lines between the middles of cells. */
  links(leads: WayTest): string {
    let path = '';
    this.forEachSide((cell, way, behind) => {
      if (behind !== NO_CELL && leads(cell, way))
        path += polyline(this.middleOf(cell), this.middleOf(behind));
    });
    return path;
  }

  private at({ x, y }: Point): [number, number] {
    return [this.x(x), this.y(y)];
  }
}
