import { colOf, hasWay, NO_CELL, NO_WAYS, rowOf, waysIn, type Size } from '../grid.js';
import { neighbour, opposite } from '../square.js';
import { TableTopology } from './table-topology.js';

/** A square's four ways are the even ones here, and each is followed by its tunnel. */
export const STRAIGHT_WAYS = 0b01010101;
export const isTunnel = (way: number): boolean => way % 2 === 1;
const SIDES = [0, 0, 1, 1, 2, 2, 3, 3];
/** A cell's bits, by way: 1 and 2 close the way and the tunnel to the right, and 4 and 8 those below. */
const WALL_BITS = [0, 0, 1, 2, 4, 8, 0, 0];

/** The exits of a cell that a tunnel going this way can pass under. */
const corridorAcross = (way: number): number => ((way >> 1) % 2 === 0 ? 0b01000100 : 0b00010001);

/** Squares, where a passage may tunnel under the next cell if that is a straight corridor across it: a bridge. */
export class WeaveTopology extends TableTopology {
  constructor(size: Size) {
    const step = (cell: number, way: number) =>
      cell === NO_CELL ? NO_CELL : neighbour(size, cell, way >> 1);
    const apart = (of: typeof rowOf, from: number, to: number) =>
      Math.ceil(Math.abs(of(size, from) - of(size, to)) / 2);
    super({
      cells: size.rows * size.cols,
      ways: 8,
      sidesOf: () => STRAIGHT_WAYS,
      sharedSides: () => SIDES,
      neighbour: (cell, way) => (isTunnel(way) ? step(step(cell, way), way) : step(cell, way)),
      wallBit: (_, way) => WALL_BITS[way],
      distance: (from, to) => apart(rowOf, from, to) + apart(colOf, from, to),
    });
  }

  /** The way, down or to the right, of the tunnel under a cell. Undefined if it is no bridge. */
  tunnelUnder(walls: Uint8Array, cell: number): number | undefined {
    return [3, 5].find((way) => {
      const before = 2 * opposite(way >> 1);
      return hasWay(this.waysFrom(cell), before) && !(walls[this.follow(cell, before)] & WALL_BITS[way]);
    });
  }

  /** A bridge stays as it is for as long as its tunnel does. */
  override flippable(walls: Uint8Array, cell: number): number {
    const isBridge = (own: number) => this.tunnelUnder(walls, own) !== undefined;
    if (isBridge(cell)) return NO_WAYS;
    const isFree = (way: number) =>
      !isBridge(this.follow(cell, way)) && (!isTunnel(way) || this.canPassUnder(walls, cell, way));
    return waysIn(this.waysFrom(cell)).reduce((set, way) => (isFree(way) ? set | (1 << way) : set), NO_WAYS);
  }

  override openRoom(): Uint8Array {
    return super.openRoom().map((bits) => bits | WALL_BITS[3] | WALL_BITS[5]);
  }

  override findFault(walls: Uint8Array): number {
    const fault = super.findFault(walls);
    if (fault !== NO_CELL) return fault;
    return walls.findIndex(
      (bits, cell) =>
        (!(bits & WALL_BITS[3]) && !this.canPassUnder(walls, cell, 3)) ||
        (!(bits & WALL_BITS[5]) && !this.canPassUnder(walls, cell, 5)),
    );
  }

  /** Whether the next cell that way is a straight corridor across it. */
  canPassUnder(walls: Uint8Array, cell: number, way: number): boolean {
    return this.exits(walls, this.follow(cell, way - 1)) === corridorAcross(way);
  }
}
