import { CellList } from '../maze/cell-list.js';
import { hasWay } from '../maze/grid.js';
import { ADD, BEGIN, CARVE } from '../steps/step.js';
import type { Build, Building } from './build.js';

/** Prim's algorithm, in the variant that draws a random frontier cell where the textbook draws an edge. */
export function* prim({ maze, random, steps }: Build): Building {
  const frontier = new CellList(maze.cells);
  const listed = new Uint8Array(maze.cells);

  let cell = maze.randomCell(random);
  maze.add(cell);
  listed[cell] = 1;
  steps.record(BEGIN, cell);

  for (;;) {
    const ways = maze.waysFrom(cell);
    for (let way = 0; way < maze.topology.ways; way++) {
      const next = maze.follow(cell, way);
      if (!hasWay(ways, way) || listed[next]) continue;
      listed[next] = 1;
      frontier.push(next);
      steps.record(ADD, next, maze.back(cell, way));
    }
    if (frontier.length === 0) return;

    const place = random.below(frontier.length);
    cell = frontier.cells[place];
    frontier.cells[place] = frontier.pop();
    const way = random.wayAmong(maze.waysIntoMaze(cell));
    maze.join(cell, way);
    steps.record(CARVE, cell, way);
    if (steps.full) yield;
  }
}
