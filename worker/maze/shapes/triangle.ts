import { ALL_WALLS, colOf, hasWay, NO_CELL, rowOf, type Size } from '../grid.js';
import { DOWN, neighbour, RIGHT, UP, wallBit } from '../square.js';
import { TableTopology } from './table-topology.js';

export const pointsUp = (size: Size, cell: number): boolean =>
  (rowOf(size, cell) + colOf(size, cell)) % 2 === 0;

/** Triangles have a square's ways, less the one that they point in. A cell's bits 2 and 4 are its walls to the right and below. */
export function triangleTopology(size: Size): TableTopology {
  const sidesOf = (cell: number) => ALL_WALLS ^ wallBit(pointsUp(size, cell) ? UP : DOWN);
  return new TableTopology({
    cells: size.rows * size.cols,
    ways: 4,
    sidesOf,
    neighbour: (cell, way) => (hasWay(sidesOf(cell), way) ? neighbour(size, cell, way) : NO_CELL),
    wallBit: (_, way) => (way === RIGHT || way === DOWN ? wallBit(way) : 0),
    distance(from, to) {
      const down = Math.abs(rowOf(size, from) - rowOf(size, to));
      // Each row after the first takes a move along it too.
      return Math.max(down + Math.abs(colOf(size, from) - colOf(size, to)), 2 * down - 1);
    },
  });
}
