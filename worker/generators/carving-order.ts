import { CellList } from '../maze/cell-list.js';
import { ALL_WALLS } from '../maze/grid.js';
import { MIN_GENERATED_SIDE } from '../maze/limits.js';
import type { Maze } from '../maze/maze.js';
import { buildWall, cellOfWall, hasWall, offsetsFor, wallId, wayOfWall } from '../maze/square.js';
import { CARVE, cellOf, knocksDownWall, opOf, wayOf } from '../steps/step.js';
import { runToEnd, type Running, type StepWriter } from '../steps/writer.js';
import { build } from './generate.js';

/**
 * Every passage once, as a wall id, in the order it fell. The walls have the last word: what the carving order
 * or the recipe gets wrong is left out, and the passages they leave out follow in depth-first order.
 */
export function carvingOrder(maze: Maze): Uint32Array {
  const unlisted = { ...maze, walls: new Uint8Array(maze.walls) };
  const order = new CellList(2 * maze.walls.length);
  const list = (cell: number, way: number) => {
    if (cell >= maze.walls.length || hasWall(unlisted.walls[cell], way)) return;
    buildWall(unlisted, cell, way);
    order.push(wallId(maze, cell, way));
  };

  const { carving, recipe } = maze;
  if (carving) {
    for (const wall of carving) list(cellOfWall(wall), wayOfWall(wall));
  } else if (recipe && Math.min(maze.rows, maze.cols) >= MIN_GENERATED_SIDE) {
    runToEnd(
      (steps) => build(maze, recipe, steps),
      ({ steps }) => {
        for (const step of steps) if (knocksDownWall(opOf(step))) list(cellOf(step), wayOf(step));
      },
    );
  }

  const offsets = offsetsFor(maze.cols);
  const stack = new CellList();
  for (let origin = 0; origin < maze.walls.length; origin++) {
    stack.push(origin);
    while (stack.length > 0) {
      const open = ~unlisted.walls[stack.top] & ALL_WALLS;
      if (open === 0) {
        stack.pop();
        continue;
      }
      const way = 31 - Math.clz32(open);
      list(stack.top, way);
      stack.push(stack.top + offsets[way]);
    }
  }
  return order.view().slice();
}

/** Records a maze's building from its carving order, which only squares have. */
export function* replayCarving(maze: Maze, steps: StepWriter): Running<void> {
  for (const wall of carvingOrder(maze)) {
    steps.record(CARVE, cellOfWall(wall), wayOfWall(wall));
    if (steps.full) yield;
  }
}
