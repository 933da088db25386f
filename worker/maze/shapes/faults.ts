import { ALL_WALLS, BLOCKED_CELL, NO_CELL, NO_WAYS } from '../grid.js';
import type { Topology } from '../topology.js';

/** The first cell that lacks a bit which an open room has, or is a block with a way in. Each wall has one bit, so none can disagree. */
export function firstFault(topology: Topology, walls: Uint8Array, room: Uint8Array): number {
  for (let cell = 0; cell < walls.length; cell++) {
    const bits = walls[cell];
    if (
      room[cell] & ~bits ||
      (bits > ALL_WALLS && (bits !== BLOCKED_CELL || topology.exits(walls, cell) !== NO_WAYS))
    )
      return cell;
  }
  return NO_CELL;
}
