import { ALL_WALLS, type Size } from './grid.js';

export interface Walled extends Size {
  readonly walls: Uint8Array;
}

export const closedWalls = ({ rows, cols }: Size): Uint8Array => new Uint8Array(rows * cols).fill(ALL_WALLS);

export function sameWalls(a: Walled, b: Walled): boolean {
  if (a.rows !== b.rows || a.cols !== b.cols) return false;
  for (let cell = 0; cell < a.walls.length; cell++) if (a.walls[cell] !== b.walls[cell]) return false;
  return true;
}
