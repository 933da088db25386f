import { hasWay, NO_WAY, NO_WAYS } from '../maze/grid.js';
import { wayOutside, type Topology } from '../maze/topology.js';
import { GO_STRAIGHT, SET_OUT, TURN_BACK, TURN_FROM_HAND, TURN_TO_HAND } from '../steps/step.js';
import { CIRCLING, type Search, type Searching } from './search.js';

export const rightHand = (search: Search): Searching => followWall(search, -1);
export const leftHand = (search: Search): Searching => followWall(search, 1);

/**
 * The hand rule: from the way it came in, the walker sweeps round the cell to the first exit. It needs no memory
 * to walk; the notes here only detect circling and keep the path.
 */
function* followWall({ maze, start, marks, steps }: Search, sweep: 1 | -1): Searching {
  const { topology, walls } = maze;
  const { ways } = topology;
  const entered = new Uint8Array(walls.length);
  const onThread = new Uint8Array(walls.length);

  let cell = start;
  // It sets out with its back to the edge that the start touches, or else to the bottom.
  const edge = wayOutside(topology, start, 'bottom');
  let behind = edge === NO_WAY ? ways >> 1 : edge;
  marks.mark(cell);
  onThread[cell] = 1;
  steps.record(SET_OUT, cell, behind);

  while (!maze.isGoal(cell)) {
    const exits = topology.exits(walls, cell);
    if (exits === NO_WAYS || hasWay(entered[cell], behind)) return CIRCLING;
    entered[cell] |= 1 << behind;

    let way = behind;
    do way = (way + ways + sweep) % ways;
    while (!hasWay(exits, way));

    const turn = turnOf(topology, cell, behind, way, sweep);
    const next = maze.follow(cell, way);
    behind = maze.back(cell, way);
    if (onThread[next]) {
      // The walk since it was last here was a detour: wind the thread in.
      for (; cell !== next; cell = maze.follow(cell, marks.wayBack(cell))) onThread[cell] = 0;
    } else {
      if (marks.has(next)) marks.redirect(next, behind);
      else marks.mark(next, behind);
      onThread[next] = 1;
      cell = next;
    }
    steps.record(turn, cell, behind);
    if (steps.full) yield;
  }
  return cell;
}

/** The turn as the eye sees it, for which ways through one side lead the same way. */
function turnOf(topology: Topology, cell: number, behind: number, way: number, sweep: number): number {
  if (way === behind) return TURN_BACK;
  const shared = topology.sharedSides?.(cell);
  const sides = shared ? 4 : topology.ways;
  const apart = shared ? shared[way] - shared[behind] : way - behind;
  const swept = (apart * sweep + sides) % sides;
  if (swept === 0) return (way - behind) * sweep > 0 ? TURN_TO_HAND : TURN_FROM_HAND;
  if (2 * swept === sides) return GO_STRAIGHT;
  return 2 * swept < sides ? TURN_TO_HAND : TURN_FROM_HAND;
}
