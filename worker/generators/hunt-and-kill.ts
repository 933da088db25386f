import { CellList } from '../maze/cell-list.js';
import { firstWay, NO_WAYS } from '../maze/grid.js';
import { BEGIN, CARVE, JOIN } from '../steps/step.js';
import type { Build, Building } from './build.js';

/**
 * Hunt-and-kill, from the first cell. On whole squares the first unvisited cell in reading order always touches the
 * maze, so each hunt goes on from where the last one ended, and all the hunts together are one scan. In other shapes a
 * hunt may pass cells by, and must go back when the maze comes to touch one.
 */
export function* huntAndKill({ maze, random, steps }: Build): Building {
  let cell = 0;
  while (maze.has(cell)) cell++;
  maze.add(cell);
  steps.record(BEGIN, cell);
  /** Cells that a hunt passed by, and that the maze has touched since. */
  const behind = new CellList();

  for (let hunted = 0; ;) {
    const ways = maze.waysToNewCells(cell);
    if (ways !== NO_WAYS) {
      for (let left = ways; left !== NO_WAYS; left &= left - 1)
        if (maze.follow(cell, firstWay(left)) < hunted) behind.push(maze.follow(cell, firstWay(left)));
      const way = random.wayAmong(ways);
      steps.record(CARVE, maze.carve(cell, way), maze.back(cell, way));
      cell = maze.follow(cell, way);
    } else {
      while (behind.length > 0 && maze.has(behind.top)) behind.pop();
      while (
        behind.length === 0 &&
        hunted < maze.cells &&
        (maze.has(hunted) || maze.waysIntoMaze(hunted) === NO_WAYS)
      )
        hunted++;
      if (behind.length === 0 && hunted === maze.cells) return;
      cell = behind.length > 0 ? behind.pop() : hunted;
      const way = random.wayAmong(maze.waysIntoMaze(cell));
      maze.join(cell, way);
      steps.record(JOIN, cell, way);
    }
    if (steps.full) yield;
  }
}
