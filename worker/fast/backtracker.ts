import { ALL_WALLS, type Size } from '../maze/grid.js';
import type { Random } from '../maze/random.js';
import { offsetsFor, opposite, wallBit } from '../maze/square.js';
import { CARVE_ADD, packStep, REMOVE, START } from '../steps/step.js';
import type { Running, StepWriter } from '../steps/writer.js';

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

export function* fastBacktracker(size: Size, random: Random, steps: StepWriter): Running<Uint8Array> {
  const { rows, cols } = size;
  const cell = random.below(rows * cols);
  const at = cols + 1 + cell + Math.floor(cell / cols);
  const grid = paddedGrid(size);
  const progress = { grid, stack: new Uint8Array(rows * cols), depth: 0, cell, at };

  steps.record(START, cell);
  while (carveOneBatch(progress, cols, random, steps)) yield;
  steps.record(REMOVE, cell);
  // The stack is empty by now, and just the right size.
  for (let row = 0, from = cols + 1; row < rows; row++, from += cols + 1)
    progress.stack.set(grid.subarray(from, from + cols), row * cols);
  return progress.stack;
}

/** The carving itself, which returns whether there is more to do. Out of the generator it runs a third faster. */
function carveOneBatch(progress: Progress, cols: number, random: Random, steps: StepWriter): boolean {
  const { grid, stack } = progress;
  const { words, room } = steps;
  let { depth, cell, at } = progress;
  let { count } = steps;
  const stride = cols + 1;
  const gridOffsets = offsetsFor(stride);
  const cellOffsets = offsetsFor(cols);

  while (count < room) {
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
  return count >= room;
}

/** 1 for a cell that still has all four walls, and otherwise 0. */
const isUnvisited = (walls: number): number => (walls + 1) >> 4;

/** A spare row above and below, and a spare cell after each row. */
function paddedGrid({ rows, cols }: Size): Uint8Array {
  const grid = new Uint8Array((rows + 2) * (cols + 1));
  for (let row = 1; row <= rows; row++) grid.fill(ALL_WALLS, row * (cols + 1), row * (cols + 1) + cols);
  return grid;
}
