import { carvingOrder } from '../../generators/carving-order.js';
import { colOf, rowOf } from '../../maze/grid.js';
import type { Maze } from '../../maze/maze.js';
import { cellOfWall, hasWall, RIGHT, wayOfWall } from '../../maze/square.js';
import { TextBuilder } from '../text/text-builder.js';
import { WALL_LIST_WAYS } from './wall-list.js';

/** Four numbers of one digit, each with a space or a line break. */
const SHORTEST_LINE = 8;

export function writeCarveList(maze: Maze, cellSize: number): string {
  const order = carvingOrder(maze);
  const out = new TextBuilder(order.length * SHORTEST_LINE);
  out.line(`${maze.cols} ${maze.rows}`);
  for (const wall of order) {
    const upright = wayOfWall(wall) === RIGHT;
    const right = (colOf(maze, cellOfWall(wall)) + 1) * cellSize;
    const bottom = (rowOf(maze, cellOfWall(wall)) + 1) * cellSize;
    out.number(upright ? right : right - cellSize, ' ');
    out.number(upright ? bottom - cellSize : bottom, ' ');
    out.number(right, ' ');
    out.number(bottom, '\n');
  }
  return out.toString();
}

export function writeWallList({ walls }: Maze): string {
  const out = new TextBuilder(walls.length * SHORTEST_LINE);
  for (const bits of walls) {
    for (let side = 0; side < 4; side++)
      out.number(Number(hasWall(bits, WALL_LIST_WAYS[side])), side < 3 ? ' ' : '\n');
  }
  return out.toString();
}
