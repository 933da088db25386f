import fc from 'fast-check';
import { expect, it } from 'vitest';
import { anyMaze, check } from '../../../worker/testing/arbitrary.js';
import { isLegalPath, tileMaze } from '../../../worker/testing/reference.js';
import { Walk } from './walk.js';

it('the thread is always a legal path from the start to the player', () => {
  check(
    fc.property(anyMaze, fc.array(fc.nat(3), { minLength: 60 }), (maze, ways) => {
      const walk = new Walk(maze);
      const stoodOn = new Set([maze.start]);
      for (const way of ways) {
        walk.move(way);
        stoodOn.add(walk.cell);
        expect(isLegalPath({ ...maze, goals: [walk.cell] }, walk.thread)).toBe(true);
      }
      expect(walk.explored).toBe(stoodOn.size);
    }),
  );
});

it('a finger leads along a corridor, but not round a wall', () => {
  const walk = new Walk(tileMaze('A..', '##.', 'B..'));
  walk.approach(6);
  expect(walk.cell).toBe(0);
  walk.approach(8);
  expect(walk.thread).toEqual([0, 1, 2, 5, 8]);
});

it('diagonals follow their rule, and a walk costs what its moves do', () => {
  const maze = { ...tileMaze('A#.', '...', '..B'), costs: Uint16Array.of(1, 1, 1, 1, 3, 1, 1, 1, 1) };
  expect(new Walk(maze, [5, 5], 'any')).toMatchObject({ solved: true, cost: expect.closeTo(4 * Math.SQRT2) });
  expect(new Walk(maze, [5, 2], 'clear').moves).toEqual([]);
  expect(new Walk(maze, [2, 5], 'none').moves).toEqual([2]);
  const dragged = new Walk(maze, [], 'clear');
  dragged.approach(8);
  expect(dragged.moves).toEqual([2, 5, 1]);
});
