import type { Build, Building } from '../generators/build.js';
import { ALL_WALLS, type Size } from '../maze/grid.js';
import { offsetsFor, opposite, wallBit } from '../maze/square.js';
import { CARVE_ADD, packStep, REMOVE, START } from '../steps/step.js';

/**
 * Where the carving stands. It works on a padded copy of the grid, whose border looks visited, so the loop checks
 * no bounds: `at` is the top of the stack there, and `cell` the same place in the maze. The stack holds each
 * cell's way back, which takes a byte where the cell would take four.
 */
interface Progress {
  readonly grid: Uint8Array;
  readonly stack: Uint8Array;
  depth: number;
  cell: number;
  at: number;
}

export function* fastBacktracker(build: Build): Building {
  const { maze, random, steps } = build;
  const { rows, cols } = maze;
  const cell = random.below(rows * cols);
  const at = cols + 1 + cell + Math.floor(cell / cols);
  const grid = paddedGrid(maze);
  const progress = { grid, stack: new Uint8Array(rows * cols), depth: 0, cell, at };

  steps.record(START, cell);
  while (carveOneBatch(progress, build)) yield;
  steps.record(REMOVE, cell);
  for (let row = 0, from = cols + 1; row < rows; row++, from += cols + 1)
    maze.walls.set(grid.subarray(from, from + cols), row * cols);
}

/** The carving itself, which returns whether there is more to do. Out of the generator it runs a third faster. */
function carveOneBatch(progress: Progress, { maze, random, steps }: Build): boolean {
  const { grid, stack } = progress;
  const { words, batchSteps } = steps;
  let { depth, cell, at } = progress;
  let { count } = steps;
  const stride = maze.cols + 1;
  const gridOffsets = offsetsFor(stride);
  const cellOffsets = offsetsFor(maze.cols);

  while (count < batchSteps) {
    const ways =
      isUnvisited(grid[at - stride]) |
      (isUnvisited(grid[at + 1]) << 1) |
      (isUnvisited(grid[at + stride]) << 2) |
      (isUnvisited(grid[at - 1]) << 3);
    if (ways !== 0) {
      const way = random.wayAmong(ways);
      const wayBack = opposite(way);
      grid[at] ^= wallBit(way);
      at += gridOffsets[way];
      cell += cellOffsets[way];
      grid[at] = ALL_WALLS ^ wallBit(wayBack);
      stack[depth++] = wayBack;
      words[count++] = packStep(CARVE_ADD, cell, wayBack);
    } else {
      if (depth === 0) break;
      const wayBack = stack[--depth];
      words[count++] = packStep(REMOVE, cell, wayBack);
      at += gridOffsets[wayBack];
      cell += cellOffsets[wayBack];
    }
  }
  Object.assign(progress, { depth, cell, at });
  steps.count = count;
  return count >= batchSteps;
}

/** 1 for a cell that still has all four walls, and otherwise 0. */
const isUnvisited = (walls: number): number => (walls + 1) >> 4;

/** A spare row above and below, and a spare cell after each row. */
function paddedGrid({ rows, cols }: Size): Uint8Array {
  const grid = new Uint8Array((rows + 2) * (cols + 1));
  for (let row = 1; row <= rows; row++) grid.fill(ALL_WALLS, row * (cols + 1), row * (cols + 1) + cols);
  return grid;
}
