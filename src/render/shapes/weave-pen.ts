import { hasWay, isBlocked } from '../../../worker/maze/grid.js';
import { isTunnel } from '../../../worker/maze/shapes/weave.js';
import { COL_STEP, ROW_STEP, WAYS } from '../../../worker/maze/square.js';
import { wayTo } from '../../../worker/maze/topology.js';
import { doorsOf } from '../outline.js';
import { mix, type Palette } from '../palette.js';
import { polyline, rectangle, round } from '../shapes.js';
import { OVERLAP, ShapePen } from './pen.js';

/** As shares of a cell: the radius of a bend's outer wall, and how far short of a bridge a line under it stops. */
const BEND = 0.24;
const CLEARANCE = 0.12;
/** How much ink is mixed into the ground between corridors, and into a tunnel's mouth. */
const GROUND_SHADE = 0.1;
const MOUTH_SHADE = 0.3;

/** Draws corridors narrower than their cells, with a wall on each hand. One that tunnels runs up to its bridge's wall. */
export class WeavePen extends ShapePen {
  /** Whole pixels keep the walls crisp. */
  private readonly inset = Math.max(1, Math.round((this.scale - this.side) / 2));
  private readonly half = this.scale / 2 - this.inset;
  private readonly isDoor = doorsOf(this.scene);

  textCorner(): [number, number] {
    return [this.side * 0.38, this.side * 0.38];
  }

  override ringRound(cell: number, least: number): string {
    const [x, y] = this.middleOf(cell);
    const side = Math.max(this.side * 0.72, least);
    return rectangle(x - side / 2, y - side / 2, side, side);
  }

  override floors(palette: Palette, colourOf: (cell: number) => string | undefined): Map<string, string> {
    const floors = super.floors(palette, colourOf);
    let ground = '';
    const mouths = new Map<string, string>();
    this.forEachCell((cell) => {
      const colour = colourOf(cell);
      if (!colour) return;
      const [x, y] = this.middleOf(cell);
      const side = this.scale + OVERLAP;
      ground += rectangle(x - side / 2, y - side / 2, side, side);
      const exits = this.topology.exits(this.scene.cells, cell);
      for (const way of WAYS.filter((own) => hasWay(exits, 2 * own + 1))) {
        const [at, far] = [this.frame(cell, way), this.scale / 2 + this.inset];
        const near = far - this.inset * 1.2;
        const shade = mix(colour, palette.ink, MOUTH_SHADE);
        const mouth = polyline(
          at(near, -this.half),
          at(far, -this.half),
          at(far, this.half),
          at(near, this.half),
        );
        mouths.set(shade, `${mouths.get(shade) ?? ''}${mouth}z`);
      }
    });
    return new Map([[mix(palette.paper, palette.ink, GROUND_SHADE), ground], ...floors, ...mouths]);
  }

  override walls(): string {
    let path = '';
    this.forEachCell((cell) => {
      if (!isBlocked(this.scene.cells[cell])) path += `M${this.quarters(cell, 0).join('M')}`;
    });
    return path;
  }

  /** The corridors already show where the cells are. */
  override posts(): string {
    return '';
  }

  protected outline(cell: number, grown: number): string {
    return `M${this.quarters(cell, grown).join('L')}z`;
  }

  protected override route(cells: readonly number[]): string {
    const pieces = [[this.middleOf(cells[0])]];
    for (let index = 1; index < cells.length; index++) {
      const way = wayTo(this.topology, cells[index - 1], cells[index]);
      if (isTunnel(way)) {
        const at = this.frame(cells[index - 1], way >> 1);
        const hidden = this.half + CLEARANCE * this.scale;
        pieces[pieces.length - 1].push(at(this.scale - hidden, 0));
        pieces.push([at(this.scale + hidden, 0)]);
      }
      pieces[pieces.length - 1].push(this.middleOf(cells[index]));
    }
    return pieces.map((points) => polyline(...points)).join('');
  }

  /** Places points by pixels from a cell's middle: towards one of its four sides, and to the right of that. */
  private frame(cell: number, side: number): (ahead: number, beside: number) => [number, number] {
    const [x, y] = this.middleOf(cell);
    const [right, down] = [COL_STEP[side], ROW_STEP[side]];
    return (ahead, beside) => [x + right * ahead - down * beside, y + down * ahead + right * beside];
  }

  /** The wall in each quarter of a cell, clockwise, as path data that lacks its first letter. */
  private quarters(cell: number, grown: number): string[] {
    const { half, scale } = this;
    const exits = this.topology.exits(this.scene.cells, cell);
    const arms = WAYS.map((side) => {
      if (hasWay(exits, 2 * side + 1)) return scale / 2 + this.inset;
      return hasWay(exits, 2 * side) || this.isDoor(cell, 2 * side) ? scale / 2 + grown : 0;
    });
    return WAYS.map((side) => {
      const place = this.frame(cell, side);
      const at = (ahead: number, beside: number) => place(ahead, beside).map(round).join(' ');
      const [ahead, beside] = [arms[side], arms[(side + 1) % 4]];
      if (ahead && !beside) return `${at(ahead, half)}L${at(0, half)}`;
      if (beside && !ahead) return `${at(half, 0)}L${at(half, beside)}`;
      const [from, to] = ahead ? [at(ahead, half), at(half, beside)] : [at(half, 0), at(0, half)];
      const bend = ahead ? this.inset * 0.7 : Math.min(half, BEND * scale);
      const [before, after] = ahead
        ? [at(half + bend, half), at(half, half + bend)]
        : [at(half, half - bend), at(half - bend, half)];
      return `${from}L${before}Q${at(half, half)} ${after}L${to}`;
    });
  }
}
