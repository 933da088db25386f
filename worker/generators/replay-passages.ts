import { CellList } from '../maze/cell-list.js';
import { firstWay, NO_WAYS } from '../maze/grid.js';
import type { Maze } from '../maze/maze.js';
import { topologyOf } from '../maze/topology.js';
import { CARVE } from '../steps/step.js';
import type { Running, StepWriter } from '../steps/writer.js';

/** Records the carving of every passage once, in depth-first order, on any grid. */
export function* replayPassages(maze: Maze, steps: StepWriter): Running<void> {
  const topology = topologyOf(maze);
  const uncarved = maze.walls.slice();
  const stack = new CellList();
  for (let origin = 0; origin < uncarved.length; origin++) {
    stack.push(origin);
    while (stack.length > 0) {
      const cell = stack.top;
      const open = topology.exits(uncarved, cell);
      if (open === NO_WAYS) {
        stack.pop();
        continue;
      }
      const way = firstWay(open);
      topology.flipWall(uncarved, cell, way);
      steps.record(CARVE, cell, way);
      stack.push(topology.follow(cell, way));
      if (steps.full) yield;
    }
  }
}
