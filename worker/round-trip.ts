/** What a maze loses in a format, found by reading it back. */
import { joinCoursePair } from './formats/course-pair.js';
import { examine } from './formats/examine.js';
import { costRange } from './maze/costs.js';
import { cellAt, colOf, isBlocked, NO_CELL, rowOf, type Size } from './maze/grid.js';
import type { Maze } from './maze/maze.js';
import { hasThinWalls } from './maze/square-faults.js';

export interface Losses {
  /** The size that it comes back with, if that is another. */
  size: Size | undefined;
  /** How many blocks come back as cells with four walls. */
  blocks: number;
  endpoints: boolean;
  costs: boolean;
  name: boolean;
  /** The recipe, or the order in which the walls fell. */
  building: boolean;
}

const hasCosts = (maze: Maze) => Object.values(costRange(maze)).some((cost) => cost !== 1);

/** @param texts One file, or a carve list with its wall list. */
export function lossesOf(maze: Maze, texts: readonly string[]): Losses {
  const { maze: back, endpointsAssumed } = texts
    .map((text) => examine(text))
    .reduce((a, b) => joinCoursePair(a, b));
  const isResized = back.rows !== maze.rows || back.cols !== maze.cols;
  // It may be drawn in tiles, and may have lost its outer wall.
  const scale = isResized && hasThinWalls(maze) ? 2 : 1;
  const shift = (back.rows - 1 - scale * (maze.rows - 1)) / 2;
  const placeOf = (cell: number) => {
    const [row, col] = [scale * rowOf(maze, cell) + shift, scale * colOf(maze, cell) + shift];
    return row < 0 || col < 0 || row >= back.rows || col >= back.cols ? NO_CELL : cellAt(back, row, col);
  };
  const goals = new Set(back.goals);
  const keepsGoals =
    new Set(maze.goals).size === goals.size && maze.goals.every((goal) => goals.has(placeOf(goal)));
  let blocks = 0;
  for (let cell = 0; cell < maze.walls.length; cell++)
    if (isBlocked(maze.walls[cell]) && placeOf(cell) !== NO_CELL && !isBlocked(back.walls[placeOf(cell)]))
      blocks++;
  return {
    size: isResized ? { rows: back.rows, cols: back.cols } : undefined,
    blocks,
    endpoints: endpointsAssumed || back.start !== placeOf(maze.start) || !keepsGoals,
    costs: !back.costs && hasCosts(maze),
    name: Boolean(maze.name) && back.name === undefined,
    building: (maze.recipe ?? maze.carving) !== undefined && (back.recipe ?? back.carving) === undefined,
  };
}
