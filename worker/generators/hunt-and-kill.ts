import { NO_WAYS } from '../maze/grid.js';
import { BEGIN, CARVE, JOIN } from '../steps/step.js';
import type { Build, Building } from './build.js';

/**
 * Hunt-and-kill, from the top left corner. The first unvisited cell in reading order then always touches the
 * maze, so each hunt goes on from where the last one ended, and all the hunts together are one scan.
 */
export function* huntAndKill({ maze, random, steps }: Build): Building {
  maze.add(0);
  steps.record(BEGIN, 0);

  for (let cell = 0, hunted = 0; ;) {
    const ways = maze.waysToNewCells(cell);
    if (ways !== NO_WAYS) {
      const way = random.wayAmong(ways);
      steps.record(CARVE, maze.carve(cell, way), maze.back(cell, way));
      cell = maze.follow(cell, way);
    } else {
      while (hunted < maze.cells && maze.has(hunted)) hunted++;
      if (hunted === maze.cells) return;
      cell = hunted;
      const way = random.wayAmong(maze.waysIntoMaze(cell));
      maze.join(cell, way);
      steps.record(JOIN, cell, way);
    }
    if (steps.full) yield;
  }
}
