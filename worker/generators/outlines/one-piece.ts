import { regionsOf } from './pieces.js';
import type { Grid } from '../../maze/grid.js';
import { bridged } from './bridges.js';

/** What to do about an outline that is in pieces. */
export type Remedy = 'bridge' | 'largest';

/** A mask in one piece, and the number that it was in. */
export function inOnePiece(
  grid: Grid,
  given: Uint8Array,
  remedy: Remedy,
): { mask: Uint8Array; pieces: number } {
  const pieces = regionsOf(grid, given);
  if (remedy === 'bridge' && pieces.length > 1) return { mask: bridged(grid, pieces), pieces: pieces.length };
  const mask = new Uint8Array(given.length);
  for (const cell of pieces.at(0) ?? []) mask[cell] = 1;
  return { mask, pieces: pieces.length };
}
