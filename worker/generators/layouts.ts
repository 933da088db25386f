/** Mazes whose only inner walls are blocks. */
import { BLOCKED, BLOCKED_CELL, colOf, isBlocked, rowOf, type Grid } from '../maze/grid.js';
import { MAX_SIDE, MIN_GENERATED_SIDE } from '../maze/limits.js';
import type { Maze } from '../maze/maze.js';
import { OBSTACLES_STREAM, Random } from '../maze/random.js';
import { DOWN, hasWall, offsetsFor, openWalls, RIGHT } from '../maze/square.js';

/** The side of a maze that has about this many tiles a side. */
export const sideForTiles = (tiles: number): number =>
  Math.max(MIN_GENERATED_SIDE, Math.min(tiles, MAX_SIDE - 1) >> 1);

export function wallsAround(grid: Grid, blocks: Uint8Array): Uint8Array {
  const { cols } = grid;
  const walls = openWalls(grid);
  for (let cell = 0; cell < walls.length; cell++) {
    const outer = walls[cell];
    if (blocks[cell]) walls[cell] = BLOCKED_CELL;
    else
      walls[cell] |=
        (!(outer & 1) && blocks[cell - cols] ? 1 : 0) |
        (!(outer & 2) && blocks[cell + 1] ? 2 : 0) |
        (!(outer & 4) && blocks[cell + cols] ? 4 : 0) |
        (!(outer & 8) && blocks[cell - 1] ? 8 : 0);
  }
  return walls;
}

/** The same maze with a tile for each cell, wall and post. */
export function asBlocks(maze: Maze): Maze {
  const grid: Grid = { grid: 'square', rows: 2 * maze.rows + 1, cols: 2 * maze.cols + 1 };
  const tileOf = (cell: number) => (2 * rowOf(maze, cell) + 1) * grid.cols + 2 * colOf(maze, cell) + 1;
  const blocks = new Uint8Array(grid.rows * grid.cols).fill(BLOCKED);
  for (let cell = 0; cell < maze.walls.length; cell++) {
    const tile = tileOf(cell);
    blocks[tile] = 0;
    if (!hasWall(maze.walls[cell], RIGHT)) blocks[tile + 1] = 0;
    if (!hasWall(maze.walls[cell], DOWN)) blocks[tile + grid.cols] = 0;
  }
  return {
    ...grid,
    walls: wallsAround(grid, blocks),
    start: tileOf(maze.start),
    goals: maze.goals.map(tileOf),
  };
}

export const field = (grid: Grid): Maze => ({
  ...grid,
  walls: openWalls(grid),
  start: 0,
  goals: [grid.rows * grid.cols - 1],
});

/** Scattered blocks, with the endpoints as far apart as the largest open region allows. */
export function obstacles(grid: Grid, density: number, seed: number): Maze {
  const random = new Random(seed, OBSTACLES_STREAM);
  const blocks = new Uint8Array(grid.rows * grid.cols);
  for (let cell = 0; cell < blocks.length; cell++)
    if (random.bits() >>> 0 < density * 2 ** 32) blocks[cell] = BLOCKED;
  let walls = wallsAround(grid, blocks);
  let region = largestRegion(grid, walls);
  // A tiny grid may be left with no room for two endpoints.
  if (region.length < 2) region = largestRegion(grid, (walls = wallsAround(grid, blocks.fill(0, 0, 2))));

  const nearest = (row: number, col: number, taken?: number) => {
    let [best, least] = [0, Infinity];
    for (const cell of region) {
      const away = (rowOf(grid, cell) - row) ** 2 + (colOf(grid, cell) - col) ** 2;
      if (away < least && cell !== taken) [best, least] = [cell, away];
    }
    return best;
  };
  const start = nearest(0, 0);
  return { ...grid, walls, start, goals: [nearest(grid.rows - 1, grid.cols - 1, start)] };
}

function largestRegion({ cols }: Grid, walls: Uint8Array): Uint32Array {
  const offsets = offsetsFor(cols);
  const seen = new Uint8Array(walls.length);
  // One queue serves all the regions, each of which is a stretch of it.
  const queue = new Uint32Array(walls.length);
  let largest = queue.subarray(0, 0);
  for (let first = 0, end = 0; first < walls.length; first++) {
    if (seen[first] || isBlocked(walls[first])) continue;
    const begin = end;
    seen[first] = 1;
    queue[end++] = first;
    for (let at = begin; at < end; at++)
      for (let way = 0; way < 4; way++) {
        const next = queue[at] + offsets[way];
        if (hasWall(walls[queue[at]], way) || seen[next]) continue;
        seen[next] = 1;
        queue[end++] = next;
      }
    if (end - begin > largest.length) largest = queue.subarray(begin, end);
  }
  return largest;
}
