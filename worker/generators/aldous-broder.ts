import { BEGIN, CARVE, MOVE } from '../steps/step.js';
import type { Build, Building } from './build.js';

/** Aldous-Broder: one random walk that carves into each cell on its first visit. Every maze is equally likely. */
export function* aldousBroder({ maze, random, steps }: Build): Building {
  let cell = maze.randomCell(random);
  maze.add(cell);
  steps.record(BEGIN, cell);

  for (let unvisited = maze.count - 1; unvisited > 0;) {
    const way = random.wayAmong(maze.waysFrom(cell));
    const wayBack = maze.back(cell, way);
    cell = maze.follow(cell, way);
    if (maze.has(cell)) {
      steps.record(MOVE, cell, wayBack);
    } else {
      maze.join(cell, wayBack);
      unvisited--;
      steps.record(CARVE, cell, wayBack);
    }
    if (steps.full) yield;
  }
}
