import { CellList } from '../maze/cell-list.js';
import { countWays, isBlocked, NO_WAYS, waysIn, type Grid } from '../maze/grid.js';
import type { Random } from '../maze/random.js';
import { topologyOf } from '../maze/topology.js';
import { hasBlocks, type Walled } from '../maze/walls.js';
import { LOOP } from '../steps/step.js';
import type { Running, StepWriter } from '../steps/writer.js';

/** Opens random dead ends until the given share of them is gone. Each wall that falls makes one loop. */
export function* openDeadEnds(
  maze: Grid & Walled,
  share: number,
  random: Random,
  steps: StepWriter,
): Running<void> {
  const { walls } = maze;
  const topology = topologyOf(maze);
  const isDeadEnd = (cell: number) => countWays(topology.exits(walls, cell)) === 1;
  const avoidsBlocks = hasBlocks(maze);
  const openable = (cell: number) => {
    const ways = topology.flippable(walls, cell) & ~topology.exits(walls, cell);
    return avoidsBlocks
      ? waysIn(ways).reduce(
          (set, way) => (isBlocked(walls[topology.follow(cell, way)]) ? set ^ (1 << way) : set),
          ways,
        )
      : ways;
  };
  const found = new CellList();
  for (let cell = 0; cell < walls.length; cell++)
    if (isDeadEnd(cell) && openable(cell) !== NO_WAYS) found.push(cell);

  const deadEnds = found.view();
  for (
    let index = 0, toOpen = Math.round(share * deadEnds.length);
    toOpen > 0 && index < deadEnds.length;
    index++
  ) {
    const cell = random.draw(deadEnds, index);
    if (!isDeadEnd(cell) || openable(cell) === NO_WAYS) continue;
    const way = random.wayAmong(openable(cell));
    toOpen -= isDeadEnd(topology.follow(cell, way)) ? 2 : 1;
    topology.flipWall(walls, cell, way);
    steps.record(LOOP, cell, way);
    if (steps.full) yield;
  }
}
