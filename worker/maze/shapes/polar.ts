import { cellAt, colOf, NO_CELL, NO_WAYS, rowOf, type Size } from '../grid.js';
import { ringSizes } from './rings.js';
import { TableTopology } from './table-topology.js';

/** A ring cell's ways, clockwise with the outside up. It has the second only where the next ring has twice the cells. */
export const [OUT, SECOND_OUT, CLOCKWISE, IN, ANTICLOCKWISE] = [0, 1, 2, 3, 4];
const SIDES = [0, 0, 1, 2, 3];
/** The centre's ways are the cells of the first ring. */
const CENTRE_WAYS = 6;

export { polarSize, ringSizes } from './rings.js';

/** Rings, whose cells count clockwise from the top. A cell's bits 1 and 2 are its walls inwards and clockwise. */
export function polarTopology(size: Size): TableTopology {
  const sizes = ringSizes(size.rows);
  const splits = (ring: number) => ring + 1 < size.rows && sizes[ring + 1] > sizes[ring];
  const isThere = (cell: number) => colOf(size, cell) < sizes[rowOf(size, cell)];

  function neighbour(cell: number, way: number): number {
    const [ring, place] = [rowOf(size, cell), colOf(size, cell)];
    const count = sizes[ring];
    if (!isThere(cell)) return NO_CELL;
    if (ring === 0) return size.rows > 1 ? cellAt(size, 1, way) : NO_CELL;
    if (way === IN) return cellAt(size, ring - 1, Math.floor((place * sizes[ring - 1]) / count));
    if (way === CLOCKWISE || way === ANTICLOCKWISE)
      return cellAt(size, ring, (place + (way === CLOCKWISE ? 1 : count - 1)) % count);
    if (splits(ring)) return way <= SECOND_OUT ? cellAt(size, ring + 1, 2 * place + way) : NO_CELL;
    return way === OUT && ring + 1 < size.rows ? cellAt(size, ring + 1, place) : NO_CELL;
  }

  return new TableTopology({
    cells: size.rows * size.cols,
    ways: CENTRE_WAYS,
    neighbour,
    sidesOf: (cell) =>
      !isThere(cell) ? NO_WAYS : cell === 0 ? 0b111111 : splits(rowOf(size, cell)) ? 0b11111 : 0b11101,
    sharedSides: (cell) => (cell === 0 ? undefined : SIDES),
    wallBit: (cell, way) => (cell === 0 ? 0 : way === IN ? 1 : way === CLOCKWISE ? 2 : 0),
    distance: (from, to) => Math.abs(rowOf(size, from) - rowOf(size, to)),
  });
}
