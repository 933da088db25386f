import fc from 'fast-check';
import { expect, it } from 'vitest';
import { anyMaze, check } from '../../../worker/testing/arbitrary.js';
import { distancesFrom } from '../../../worker/testing/reference.js';
import { searchOf } from '../../playback/recordings.testing.js';
import { layOutTree } from './tree-layout.js';

it('the tree of a breadth-first search has each cell at its distance, in a place of its own', () => {
  check(
    fc.property(anyMaze, (maze) => {
      const cursor = searchOf(maze, { algorithm: 'bfs', stop: 'never' });
      cursor.seek(Infinity);
      const nodes = layOutTree(cursor.detail);
      expect(new Map(nodes.map(({ cell, depth }) => [cell, depth]))).toEqual(distancesFrom(maze, maze.start));
      expect(new Set(nodes.map(({ depth, across }) => `${depth} ${across.toFixed(6)}`)).size).toBe(
        nodes.length,
      );
    }),
    30,
  );
});
