import { movesOn } from '../../worker/maze/diagonals.js';
import { cellAt, colOf, NO_CELL, rowOf } from '../../worker/maze/grid.js';
import { cellBeyond, topologyOf, type Topology } from '../../worker/maze/topology.js';
import { geometryOf, type Geometry, type Window } from './geometry.js';
import { wallWidth, windowOf, type Layout } from './layout.js';
import type { Palette } from './palette.js';
import { distance, type Point } from './points.js';
import type { Scene } from './scene.js';
import { polyline, type Shape } from './shapes.js';

export type WayTest = (cell: number, way: number) => boolean;
/** Places points by how far ahead they are, with a cell's wall at 0.5, and how far to one side. */
export type Facing = (ahead: number, beside: number) => [number, number];

/** Turns cells and ways into path data, for the part of a scene that is in view. */
export abstract class Pen {
  readonly window: Window;
  readonly topology: Topology;
  /** In pixels: the width of a corridor. */
  readonly side: number;
  readonly wall: number;
  /** Pixels to a unit of the geometry. */
  protected readonly scale: number;
  protected readonly geometry: Geometry;
  private readonly left: number;
  private readonly top: number;

  constructor(
    protected readonly scene: Scene,
    protected readonly layout: Layout,
  ) {
    this.window = windowOf(scene, layout);
    this.topology = topologyOf(scene);
    this.geometry = geometryOf(scene);
    this.scale = layout.cell;
    this.side = layout.cell * this.geometry.room;
    this.wall = wallWidth(layout);
    // A line of odd width is crisp only when its middle lies in the middle of a pixel.
    const nudge = this.wall % 2 === 1 ? 0.5 : 0;
    this.left = layout.left + nudge;
    this.top = layout.top + nudge;
  }

  /** The cells' floors, by colour, in the order to fill them. A cell with no colour is not there. */
  abstract floors(palette: Palette, colourOf: (cell: number) => string | undefined): Map<string, string>;
  abstract walls(isDoor: WayTest): string;
  /** A dot at each corner. */
  abstract posts(): string;
  /** Lines between the middles of cells. */
  abstract links(leads: WayTest): string;
  /** A line inside a cell, or a block of them, that hides no wall. It is at least `least` pixels across. */
  abstract ringRound(cell: number, least: number, rows?: number, cols?: number): string;
  /** How far across and down from a cell's middle a text may reach, in its upper (-1) or lower (1) half. */
  abstract textCorner(cell: number, down: number): [number, number];
  /** For a grid whose rows and columns cannot be numbered along its edges. */
  ownLabels?(palette: Palette): Shape[];

  thread(leads: WayTest): string {
    return this.links(leads);
  }

  rowMiddle(row: number): number {
    return this.middleOf(cellAt(this.scene, row, 0))[1];
  }

  x(units: number): number {
    return this.left + units * this.scale;
  }

  y(units: number): number {
    return this.top + units * this.scale;
  }

  middleOf(cell: number): [number, number] {
    return this.at(this.geometry.centre(cell));
  }

  facing(cell: number, way: number, scale = this.side): Facing {
    const [centre, gate] = [this.geometry.centre(cell), this.geometry.gate(cell, way)];
    const reach = scale / distance(centre, gate);
    const [x, y] = this.at(centre);
    const [right, down] = [reach * (gate.x - centre.x), reach * (gate.y - centre.y)];
    return (ahead, beside) => [x + right * ahead - down * beside, y + down * ahead + right * beside];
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

  protected at({ x, y }: Point): [number, number] {
    return [this.x(x), this.y(y)];
  }
}
