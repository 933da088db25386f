import { expect, it } from 'vitest';
import { ALL_WALLS, BLOCKED_CELL } from './grid.js';
import { hasBlocks } from './walls.js';

it('a block is found at any place in a maze of any length, and not in the memory around it', () => {
  for (let cols = 1; cols <= 9; cols++) {
    const walls = new Uint8Array(16).fill(BLOCKED_CELL).subarray(1, 1 + cols);
    expect(hasBlocks({ rows: 1, cols, walls: walls.fill(ALL_WALLS) })).toBe(false);
    for (let cell = 0; cell < cols; cell++)
      expect(hasBlocks({ rows: 1, cols, walls: walls.with(cell, BLOCKED_CELL) })).toBe(true);
  }
});
