/** On a small map the jumps are short, so the heap takes much of the time, and buckets can replace it. */
import { slackAt } from '../maze/costs.js';
import { NO_CELL, NO_WAY } from '../maze/grid.js';
import { offsetsFor, opposite } from '../maze/square.js';
import { estimator } from '../solvers/estimate.js';
import { jumpAcross, jumpStraight, linkSkipped, ORIGINS, waysWorthTrying } from '../solvers/jps.js';
import { markByte } from '../solvers/marks.js';
import { COSTS } from '../solvers/scratch.js';
import { NO_PATH, type Search, type Searching } from '../solvers/search.js';
import { ADD, DISCARD, packStep, REMOVE, START, UPDATE } from '../steps/step.js';
import { TAKEN, UNFINISHED } from './best-first.js';
import { BucketQueue } from './bucket-queue.js';
import { packedMoves } from './exits.js';

/** The buckets must span the longest jump, so on a larger map each would hold too many keys. */
export const LONGEST_SIDE = 128;

export function* fastJps(search: Search): Searching {
  const { maze, start, rules, marks, steps } = search;
  const offsets = offsetsFor(maze.cols);
  const estimate = estimator(maze, rules);
  const costs = COSTS.borrow(maze.walls.length);
  const origins = ORIGINS.borrow(maze.walls.length);
  const queue = BucketQueue.borrow(estimate(start), 2 * Math.SQRT2 * Math.max(maze.rows, maze.cols));
  queue.add(start, estimate(start));
  costs[start] = 0;
  marks.mark(start);
  steps.record(START, start);
  steps.label(estimate(start));

  let reached;
  while ((reached = takeSome(search, queue, offsets, costs, origins, estimate)) === UNFINISHED) yield;
  if (reached !== NO_PATH) linkSkipped(search, offsets, origins, reached);
  COSTS.giveBack(costs);
  ORIGINS.giveBack(origins);
  queue.giveBack();
  return reached;
}

/** Takes cells until the search ends or the batch is full. */
function takeSome(
  { maze, marks, taken, steps }: Search,
  queue: BucketQueue,
  offsets: Int32Array,
  costs: Float64Array,
  origins: Int32Array,
  estimate: (cell: number) => number,
): number {
  const { walls, topology, lengths } = maze;
  const { bytes, order } = marks;
  const { words, values } = steps;
  const moves = packedMoves(maze);

  while (!steps.full) {
    const cell = queue.take();
    if (cell === NO_CELL) return NO_PATH;
    const isStale = bytes[cell] & TAKEN;
    words[steps.count++] = packStep(isStale ? DISCARD : REMOVE, cell, NO_WAY);
    if (isStale) continue;
    taken.push(cell);
    bytes[cell] |= TAKEN;
    if (maze.isGoal(cell)) return cell;

    const worthTrying = waysWorthTrying(maze, offsets, cell, marks.wayBack(cell));
    for (let ways = moves[topology.exits(walls, cell) & worthTrying]; ways !== 0; ways >>>= 4) {
      const way = ways & 7;
      const next =
        way < 4 ? jumpStraight(maze, cell, way, offsets[way]) : jumpAcross(maze, offsets, cell, way);
      if (next === NO_CELL || bytes[next] & TAKEN) continue;
      const cost = costs[cell] + lengths[way] * ((next - cell) / offsets[way]);
      const isNew = bytes[next] === 0;
      if (isNew) order.push(next);
      else if (cost + slackAt(cost) >= costs[next]) continue;
      bytes[next] = markByte(opposite(way));
      costs[next] = cost;
      origins[next] = cell;
      const key = cost + estimate(next);
      queue.add(next, key);
      if (values) values[steps.count] = key;
      words[steps.count++] = packStep(isNew ? ADD : UPDATE, next, opposite(way));
    }
  }
  return UNFINISHED;
}
