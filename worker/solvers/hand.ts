import { hasWay, NO_WAY, NO_WAYS } from '../maze/grid.js';
import type { GridId } from '../maze/ids.js';
import { wayOutside } from '../maze/topology.js';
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

    const turn = turnOf(maze.grid, cell, behind, way, sweep, ways);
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

/** Which of its four sides each of a ring cell's ways goes through. */
const RING_SIDES = [0, 0, 1, 2, 3, 3];

/** The turn as the eye sees it: a tunnel shares a side with the way before it, and so do a ring's two forks. */
function turnOf(
  grid: GridId,
  cell: number,
  behind: number,
  way: number,
  sweep: number,
  ways: number,
): number {
  if (way === behind) return TURN_BACK;
  const isRing = grid === 'polar' && cell !== 0;
  const sides = isRing || grid === 'weave' ? 4 : ways;
  const apart = isRing
    ? RING_SIDES[way] - RING_SIDES[behind]
    : sides < ways
      ? (way >> 1) - (behind >> 1)
      : way - behind;
  const swept = (apart * sweep + sides) % sides;
  if (swept === 0) return (way - behind) * sweep > 0 ? TURN_TO_HAND : TURN_FROM_HAND;
  if (2 * swept === sides) return GO_STRAIGHT;
  return 2 * swept < sides ? TURN_TO_HAND : TURN_FROM_HAND;
}
