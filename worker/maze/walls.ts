import { ALL_WALLS, BLOCKED_CELL, type Grid, type Size } from './grid.js';
import { topologyOf } from './topology.js';

export interface Walled extends Size {
  readonly walls: Uint8Array;
}

/** Every wall stands. Cells outside the mask, and those that the grid lacks, are blocks. */
export function closedWalls(size: Size & Partial<Grid>, mask?: Uint8Array): Uint8Array {
  const { grid = 'square', rows, cols } = size;
  const walls =
    grid === 'polar'
      ? topologyOf({ grid, rows, cols })
          .openRoom()
          .map((bits) => bits | ALL_WALLS)
      : new Uint8Array(rows * cols).fill(ALL_WALLS);
  return mask ? walls.map((bits, cell) => (mask[cell] ? bits : BLOCKED_CELL)) : walls;
}

export const isMasked = ({ grid, walls }: Grid & Walled): boolean =>
  grid !== 'polar' && walls.includes(BLOCKED_CELL);

/** The outline that a maze was built in, if its grid alone does not give it. */
export const maskOf = (maze: Grid & Walled): Uint8Array | undefined =>
  isMasked(maze) ? maze.walls.map((bits) => Number(bits !== BLOCKED_CELL)) : undefined;

export function sameWalls(a: Walled, b: Walled): boolean {
  if (a.rows !== b.rows || a.cols !== b.cols) return false;
  for (let cell = 0; cell < a.walls.length; cell++) if (a.walls[cell] !== b.walls[cell]) return false;
  return true;
}
