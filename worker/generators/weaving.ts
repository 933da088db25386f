/** What the backtracker and Kruskal's algorithm need to make tunnels. */
import { DisjointSets } from '../maze/disjoint-sets.js';
import { NO_WAYS } from '../maze/grid.js';
import { STRAIGHT_WAYS, WeaveTopology } from '../maze/shapes/weave.js';
import { topologyAs } from '../maze/topology.js';
import { CARVE } from '../steps/step.js';
import type { Build, Building } from './build.js';
import { Carving } from './carving.js';
import { kruskal } from './kruskal.js';

/** A new cell may also be reached under a corridor. */
export class WeaveCarving extends Carving {
  override waysToNewCells(cell: number): number {
    const weave = topologyAs(WeaveTopology, this.topology);
    let ways = super.waysToNewCells(cell);
    // Where there is no cell to tunnel to, the way leads to this one, which is not new.
    for (let way = 1; way < weave.ways; way += 2)
      if (!this.has(this.follow(cell, way)) && weave.canPassUnder(this.walls, cell, way)) ways |= 1 << way;
    return ways;
  }
}

/** One cell in this many is tried as a bridge. */
const BRIDGE_ODDS = 3;

/** Kruskal's algorithm seldom has a corridor to tunnel under when it needs one, so the crossings are made first. */
export function* wovenKruskal(build: Build): Building {
  const { maze, random, steps } = build;
  const sets = new DisjointSets(maze.cells);
  let joins = 0;
  for (let cell = 0; cell < maze.cells; cell++) {
    const isFree = maze.waysFrom(cell) === STRAIGHT_WAYS && maze.topology.exits(maze.walls, cell) === NO_WAYS;
    if (!isFree || random.below(BRIDGE_ODDS) !== 0) continue;
    const [over, under] = random.coin() ? [0, 2] : [2, 0];
    const ends = [over, over + 4, under, under + 4].map((way) => maze.follow(cell, way));
    if (new Set(ends.map((end) => sets.find(end))).size < ends.length) continue;
    for (const [from, way] of [
      [cell, over],
      [cell, over + 4],
      [ends[2], under + 5],
    ]) {
      sets.union(from, maze.follow(from, way));
      maze.topology.flipWall(maze.walls, from, way);
      steps.record(CARVE, from, way);
      joins++;
    }
    maze.setAside(cell);
    if (steps.full) yield;
  }
  yield* kruskal(build, sets, joins);
}
