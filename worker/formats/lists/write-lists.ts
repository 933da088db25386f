import { carvingOrder } from '../../generators/carving-order.js';
import { ALL_WALLS, colOf, rowOf } from '../../maze/grid.js';
import type { Maze } from '../../maze/maze.js';
import { cellOfWall, hasWall, RIGHT, wayOfWall } from '../../maze/square.js';
import { range } from '../text/runs.js';
import { WALL_LIST_WAYS } from './wall-list.js';

export function* carveListLines(maze: Maze, cellSize: number): Generator<string> {
  yield `${maze.cols} ${maze.rows}`;
  for (const wall of carvingOrder(maze)) {
    const right = (colOf(maze, cellOfWall(wall)) + 1) * cellSize;
    const bottom = (rowOf(maze, cellOfWall(wall)) + 1) * cellSize;
    const from =
      wayOfWall(wall) === RIGHT ? `${right} ${bottom - cellSize}` : `${right - cellSize} ${bottom}`;
    yield `${from} ${right} ${bottom}`;
  }
}

export function* wallListLines({ walls }: Maze): Generator<string> {
  const lines = range(0, ALL_WALLS).map((bits) => WALL_LIST_WAYS.map((way) => +hasWall(bits, way)).join(' '));
  for (const bits of walls) yield lines[bits & ALL_WALLS];
}
