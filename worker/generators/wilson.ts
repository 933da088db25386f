import { CellList } from '../maze/cell-list.js';
import { ADD, BEGIN, CARVE, ERASE, START } from '../steps/step.js';
import type { Build, Building } from './build.js';

/** Wilson's algorithm: random walks with their loops erased. Every perfect maze is equally likely. */
export function* wilson({ maze, random, steps }: Build): Building {
  const walk = new CellList();
  const onWalk = new Uint8Array(maze.cells);
  const wayBack = new Uint8Array(maze.cells);
  const wayOn = new Uint8Array(maze.cells);

  const root = maze.randomCell(random);
  maze.add(root);
  steps.record(BEGIN, root);

  for (let origin = 0; origin < maze.cells; origin++) {
    if (maze.has(origin)) continue;
    walk.push(origin);
    onWalk[origin] = 1;
    steps.record(START, origin);

    for (;;) {
      const cell = walk.top;
      const way = (wayOn[cell] = random.wayAmong(maze.waysFrom(cell)));
      const next = maze.follow(cell, way);
      if (maze.has(next)) break;
      if (!onWalk[next]) {
        walk.push(next);
        onWalk[next] = 1;
        wayBack[next] = maze.back(cell, way);
        steps.record(ADD, next, wayBack[next]);
      }
      while (walk.top !== next) {
        const erased = walk.pop();
        onWalk[erased] = 0;
        steps.record(ERASE, erased, wayBack[erased]);
        if (steps.full) yield;
      }
      if (steps.full) yield;
    }

    while (walk.length > 0) {
      const cell = walk.pop();
      maze.join(cell, wayOn[cell]);
      steps.record(CARVE, cell, wayOn[cell]);
      if (steps.full) yield;
    }
  }
}
