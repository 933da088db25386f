/** A maze in a mask. */
import { Explorer } from '../../solvers/explore.js';
import { argumentError, expectType } from '../../maze/arguments.js';
import type { Endpoints } from '../../maze/endpoints.js';
import { colOf, gridOf, waysIn, type Grid } from '../../maze/grid.js';
import { topologyOf } from '../../maze/topology.js';

/** One open room in the shape of the cells that pass a test, for an explorer. */
function roomOf(grid: Grid, isInside: (cell: number) => boolean): Explorer {
  const topology = topologyOf(grid);
  const walls = topology.openRoom();
  for (let cell = 0; cell < walls.length; cell++)
    if (!isInside(cell))
      for (const way of waysIn(topology.exits(walls, cell))) topology.flipWall(walls, cell, way);
  return new Explorer({ ...gridOf(grid), walls, start: 0, goals: [] });
}

/** The cells of each piece, the largest piece first. */
export function regionsOf(grid: Grid, mask: Uint8Array): Uint32Array[] {
  const room = roomOf(grid, (cell) => mask[cell] !== 0);
  const ends = [0];
  for (let cell = 0; cell < mask.length; cell++) {
    if (!mask[cell] || room.marks.has(cell)) continue;
    room.explore(cell);
    ends.push(room.reached.length);
  }
  return ends
    .slice(1)
    .map((end, at) => room.reached.subarray(ends[at], end))
    .sort((a, b) => b.length - a.length);
}

export function checkMask(grid: Grid, mask: Uint8Array): void {
  const cells = grid.rows * grid.cols;
  expectType('mask', mask, `Uint8Array(${cells})`, mask instanceof Uint8Array && mask.length === cells);
  const pieces = regionsOf(grid, mask);
  if (pieces.length > 1) throw argumentError('mask-in-pieces', { count: pieces.length });
  if ((pieces.at(0)?.length ?? 0) < 2) throw argumentError('mask-too-small', undefined);
}

/** Two cells on the outer edge, and not on a hole's, that are far apart even with no walls between. */
export function outlineEndpoints(grid: Grid, mask: Uint8Array): Endpoints {
  const topology = topologyOf(grid);
  const isOnBorder = (cell: number) => (topology.sidesOf(cell) & ~topology.waysFrom(cell)) !== 0;
  const outside = roomOf(grid, (cell) => !mask[cell]);
  for (let cell = 0; cell < mask.length; cell++)
    if (!mask[cell] && !outside.marks.has(cell) && isOnBorder(cell)) outside.explore(cell);
  const isOnEdge = (cell: number) =>
    isOnBorder(cell) ||
    waysIn(topology.waysFrom(cell)).some((way) => outside.marks.has(topology.follow(cell, way)));
  const farthestFrom = (from: number) => {
    const room = roomOf(grid, (cell) => mask[cell] !== 0);
    room.explore(from);
    return room.reached.findLast(isOnEdge) ?? from;
  };
  const one = farthestFrom(mask.findIndex(Boolean));
  // From the top or, along a line of letters, from the left.
  const place = (cell: number) => (grid.cols > 2 * grid.rows ? colOf(grid, cell) : cell);
  const [start, goal] = [one, farthestFrom(one)].sort((a, b) => place(a) - place(b));
  return { start, goals: [goal] };
}
