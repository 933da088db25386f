import { knockDown, LEFT, UP } from '../maze/square.js';
import { CARVE_ADD, JOIN, REMOVE, START } from '../steps/step.js';
import type { Build, Building } from './build.js';

/** Sidewinder: each row is cut into runs by a fair coin, and each run opens upwards once. */
export function* sidewinder({ maze, random, steps }: Build): Building {
  const { rows, cols } = maze;

  for (let cell = 0, runStart = 0; cell < rows * cols; cell++) {
    if (cell === runStart) {
      steps.record(START, cell);
    } else {
      knockDown(maze, cell, LEFT);
      steps.record(CARVE_ADD, cell, LEFT);
    }
    if (steps.full) yield;

    const inTopRow = cell < cols;
    const runEnds = (cell + 1) % cols === 0 || (!inTopRow && random.coin());
    if (!runEnds) continue;
    const chosen = inTopRow ? -1 : runStart + random.below(cell - runStart + 1);
    if (!inTopRow) {
      knockDown(maze, chosen, UP);
      steps.record(JOIN, chosen, UP);
    }
    for (; runStart <= cell; runStart++) {
      if (runStart !== chosen) steps.record(REMOVE, runStart);
      if (steps.full) yield;
    }
  }
}
