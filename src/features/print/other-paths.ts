import type { Maze } from '../../../worker/maze/maze.js';
import { cellsBeside, topologyOf } from '../../../worker/maze/topology.js';

/**
 * Whether a shortest path has a rival of the same length: one that ends at another goal, or joins it from another cell.
 * `moves` holds each cell's distance from the start.
 */
export function hasOtherShortestPath(maze: Maze, path: Uint32Array, moves: Int32Array): boolean {
  if (path.length === 0) return false;
  const topology = topologyOf(maze);
  const hasSeveralAt = (length: number, cells: readonly number[]) =>
    new Set(cells.filter((cell) => moves[cell] === length)).size > 1;
  return (
    hasSeveralAt(path.length - 1, maze.goals) ||
    path.some((cell, length) => hasSeveralAt(length - 1, cellsBeside(topology, maze.walls, cell)))
  );
}
