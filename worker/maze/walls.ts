import { ALL_WALLS, BLOCKED_CELL, isBlocked, type Grid, type Size } from './grid.js';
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

/** Four cells at a time, because the page asks it of the largest mazes between frames. */
export function hasBlocks({ walls }: Walled): boolean {
  const words = new DataView(walls.buffer, walls.byteOffset, walls.length);
  const inWords = walls.length & ~3;
  for (let cell = 0; cell < inWords; cell += 4) if (words.getInt32(cell, true) & 0x80808080) return true;
  return walls.subarray(inWords).some(isBlocked);
}

export const isMasked = (maze: Grid & Walled): boolean => maze.grid !== 'polar' && hasBlocks(maze);

/** The outline that a maze was built in, if its grid alone does not give it. */
export const maskOf = (maze: Grid & Walled): Uint8Array | undefined =>
  isMasked(maze) ? maze.walls.map((bits) => Number(bits !== BLOCKED_CELL)) : undefined;

export function sameWalls(a: Walled, b: Walled): boolean {
  if (a.rows !== b.rows || a.cols !== b.cols) return false;
  for (let cell = 0; cell < a.walls.length; cell++) if (a.walls[cell] !== b.walls[cell]) return false;
  return true;
}
