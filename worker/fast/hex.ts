/** The backtracker and breadth-first search on hexagons, with the topology's arithmetic written in. */
import { ALL_WALLS, NO_CELL, NO_WAY, type Grid } from '../maze/grid.js';
import type { Random } from '../maze/random.js';
import { ODD, HexTopology } from '../maze/shapes/hex.js';
import { topologyAs, topologyOf } from '../maze/topology.js';
import { markByte } from '../solvers/marks.js';
import { NO_PATH, type Search, type Searching } from '../solvers/search.js';
import { ADD, CARVE_ADD, packStep, REMOVE, START } from '../steps/step.js';
import type { Running, StepWriter } from '../steps/writer.js';

const backOf = (way: number): number => (way < 3 ? way + 3 : way - 3);

/** `fresh` has a spare row and cell at each end, so that the loop checks no bounds. The stack holds each cell's way back. */
interface Progress {
  readonly hex: HexTopology;
  readonly walls: Uint8Array;
  readonly fresh: Uint8Array;
  readonly stack: Uint8Array;
  depth: number;
  cell: number;
}

export function* hexBacktracker(grid: Grid, random: Random, steps: StepWriter): Running<Uint8Array> {
  const hex = topologyAs(HexTopology, topologyOf(grid));
  const { cells, cols } = hex;
  const cell = random.below(cells);
  const fresh = new Uint8Array(cells + 2 * (cols + 1)).fill(1);
  fresh[cell + cols + 1] = 0;
  const progress = {
    hex,
    walls: new Uint8Array(cells).fill(ALL_WALLS),
    fresh,
    stack: new Uint8Array(cells),
    depth: 0,
    cell,
  };

  steps.record(START, cell);
  while (carveOneBatch(progress, random, steps)) yield;
  steps.record(REMOVE, cell);
  return progress.walls;
}

/** Returns whether there is more to do. */
function carveOneBatch(progress: Progress, random: Random, steps: StepWriter): boolean {
  const { walls, fresh, stack } = progress;
  const { places, offsets, cols } = progress.hex;
  const { words, room } = steps;
  let { depth, cell } = progress;
  let { count } = steps;

  while (count < room) {
    const place = places[cell];
    const at = cell + cols + 1;
    // The upper of the two cells on each side.
    const beside = at - cols + (cols & -(place >> 6));
    const ways =
      place &
      (fresh[at - cols] |
        (fresh[beside + 1] << 1) |
        (fresh[beside + cols + 1] << 2) |
        (fresh[at + cols] << 3) |
        (fresh[beside + cols - 1] << 4) |
        (fresh[beside - 1] << 5));
    if (ways !== 0) {
      const way = random.wayAmong(ways);
      const next = cell + offsets[(place & ODD) | way];
      const wayBack = backOf(way);
      if (way < 3) walls[cell] ^= 1 << way;
      else walls[next] ^= 1 << wayBack;
      cell = next;
      fresh[cell + cols + 1] = 0;
      stack[depth++] = wayBack;
      words[count++] = packStep(CARVE_ADD, cell, wayBack);
    } else {
      if (depth === 0) break;
      const wayBack = stack[--depth];
      words[count++] = packStep(REMOVE, cell, wayBack);
      cell += offsets[(place & ODD) | wayBack];
    }
  }
  Object.assign(progress, { depth, cell });
  steps.count = count;
  return count >= room;
}

/** The visit order doubles as the queue. */
export function* hexBfs(search: Search): Searching {
  const { maze, start, marks, taken, steps } = search;
  marks.order.reserve(maze.walls.length);
  taken.cells = marks.order.cells;
  marks.mark(start);
  steps.record(START, start);

  for (let front = 0; !maze.isGoal(marks.order.top); yield) {
    if (front === marks.order.length) return NO_PATH;
    taken.length = front = searchOneBatch(search, front);
  }
  return marks.order.top;
}

/** Returns the queue's new front. */
function searchOneBatch({ maze, marks, steps }: Search, front: number): number {
  const hex = topologyAs(HexTopology, maze.topology);
  const { places, offsets } = hex;
  const { walls } = maze;
  const { bytes, order } = marks;
  const { words, room } = steps;
  const queue = order.cells;
  const goal = maze.goals.at(0) ?? NO_CELL;
  const hasSeveralGoals = maze.goals.length > 1;
  let { count } = steps;
  let back = order.length;

  search: while (front < back && count < room) {
    const cell = queue[front++] | 0;
    words[count++] = packStep(REMOVE, cell, NO_WAY);
    const column = places[cell] & ODD;
    for (let ways = hex.exits(walls, cell) & ~(1 << ((bytes[cell] >> 4) - 1)); ways !== 0; ways &= ways - 1) {
      const way = 31 - Math.clz32(ways & -ways);
      const next = (cell + offsets[column | way]) | 0;
      if (bytes[next] !== 0) continue;
      bytes[next] = markByte(backOf(way));
      queue[back++] = next;
      words[count++] = packStep(ADD, next, backOf(way));
      if (next === goal || (hasSeveralGoals && maze.isGoal(next))) break search;
    }
  }
  steps.count = count;
  order.length = back;
  return front;
}
