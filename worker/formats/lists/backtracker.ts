import { CellList } from '../../maze/cell-list.js';
import { NO_CELL, type Size } from '../../maze/grid.js';
import { cellOfWall, neighbour, wayOfWall, WAYS } from '../../maze/square.js';

export const cellsPartedBy = (size: Size, wall: number): number[] => [
  cellOfWall(wall),
  neighbour(size, cellOfWall(wall), wayOfWall(wall)),
];

/** How many of the carves a backtracker from `first` could make: it leaves a cell only when all around is reached. */
export function countBacktracked(size: Size, carving: Uint32Array, first: number): number {
  const reached = new Uint8Array(size.rows * size.cols).fill(1, first, first + 1);
  const isNew = (cell: number) => cell !== NO_CELL && !reached[cell];
  const canGoOn = (cell: number) => WAYS.some((way) => isNew(neighbour(size, cell, way)));
  const stack = new CellList(reached.length);
  stack.push(first);
  for (let count = 0; count < carving.length; count++) {
    const [a, b] = cellsPartedBy(size, carving[count]);
    if (reached[a] === reached[b]) return count;
    while (stack.top !== a && stack.top !== b) if (canGoOn(stack.pop())) return count;
    stack.push(reached[a] ? b : a);
    reached[stack.top] = 1;
  }
  return carving.length;
}
