/** Making and removing a weave's crossings, as the walls to flip. */
import { hasWay, isBlocked, NO_CELL, waysIn } from '../../../worker/maze/grid.js';
import { STRAIGHT_WAYS, WeaveTopology } from '../../../worker/maze/shapes/weave.js';
import { cellBeyond, type Topology } from '../../../worker/maze/topology.js';

export type Wall = readonly [cell: number, way: number];

const SIDES = waysIn(STRAIGHT_WAYS);
const [UP, RIGHT, DOWN, LEFT] = SIDES;

/** The tunnel under a cell, if it is a bridge. */
export function tunnelUnder(topology: Topology, walls: Uint8Array, cell: number): Wall | undefined {
  const way = topology instanceof WeaveTopology ? topology.tunnelUnder(walls, cell) : undefined;
  return way === undefined ? undefined : [topology.follow(cell, (way + 3) % 8), way];
}

/** The flips that make a cell a bridge, along as much of its corridor as is there. Undefined if it has no room. */
export function newCrossing(topology: Topology, walls: Uint8Array, cell: number): Wall[] | undefined {
  const round = [cell, ...SIDES.map((way) => cellBeyond(topology, cell, way))];
  if (round.some((own) => own === NO_CELL || isBlocked(walls[own]) || tunnelUnder(topology, walls, own)))
    return undefined;
  const isOpen = (way: number) => hasWay(topology.exits(walls, cell), way);
  const isUpright = [UP, DOWN].filter(isOpen).length > [LEFT, RIGHT].filter(isOpen).length;
  const corridor = isUpright ? [UP, DOWN] : [LEFT, RIGHT];
  return [
    ...SIDES.filter((way) => isOpen(way) !== corridor.includes(way)).map((way): Wall => [cell, way]),
    isUpright ? [topology.follow(cell, LEFT), RIGHT + 1] : [topology.follow(cell, UP), DOWN + 1],
  ];
}
