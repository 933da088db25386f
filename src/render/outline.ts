/** In an outlined maze a block is a cell that is not there. In a maze of tiles it is a wall. */
import { takesMask } from '../../worker/generators/suits.about.js';
import { hasWay, isBlocked, isSquare, NO_CELL, waysIn } from '../../worker/maze/grid.js';
import { cellBeyond, topologyOf } from '../../worker/maze/topology.js';
import type { WayTest } from './pen.js';
import type { Scene } from './scene.js';
import { hasOutline } from './square/outline.js';

export const drawsOutline = (scene: Scene): boolean =>
  isSquare(scene) ? hasOutline(scene) : takesMask(scene.grid);

/** The walls that are drawn open: one each for the start and the goals, where they lie on the outer edge. */
export function doorsOf(scene: Scene): WayTest {
  const topology = topologyOf(scene);
  const goals = new Set(scene.goals);
  const sides = (cell: number) => waysIn(topology.sidesOf(cell));

  /** Whether blocks lead from here off the grid. If not, they are a hole. */
  function isOutside(first: number): boolean {
    const [stack, seen] = [[first], new Set<number>()];
    for (let cell; (cell = stack.pop()) !== undefined;) {
      if (cell === NO_CELL) return true;
      if (seen.has(cell) || !isBlocked(scene.cells[cell]) || !drawsOutline(scene)) continue;
      seen.add(cell);
      for (const way of sides(cell)) stack.push(cellBeyond(topology, cell, way));
    }
    return false;
  }

  const doorOf = (cell: number, ...preferred: number[]) =>
    [...preferred, ...sides(cell).reverse()].find(
      (way) => hasWay(topology.sidesOf(cell), way) && isOutside(cellBeyond(topology, cell, way)),
    );
  const bottom = topology.ways >> 1;
  return (cell, way) =>
    (cell === scene.start && way === doorOf(cell, 0, bottom)) ||
    (goals.has(cell) && way === doorOf(cell, bottom, 0));
}
