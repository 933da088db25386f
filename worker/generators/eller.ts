import { DisjointSets } from '../maze/disjoint-sets.js';
import { NO_CELL } from '../maze/grid.js';
import { DOWN, knockDown, RIGHT } from '../maze/square.js';
import { CARVE, JOIN, LOOK } from '../steps/step.js';
import type { Build, Building } from './build.js';

/** Eller's algorithm, with a fair coin for each choice. A set that has not gone down does so at its last cell. */
export function* eller({ maze, random, steps }: Build): Building {
  const { rows, cols } = maze;
  const sets = new DisjointSets(rows * cols);
  const lastChance = new Int32Array(rows * cols);

  for (let row = 0; ; row++) {
    const [left, right] = [row * cols, row * cols + cols - 1];
    const isLastRow = row === rows - 1;

    for (let cell = left; cell < right; cell++) {
      if (sets.find(cell) === sets.find(cell + 1)) {
        steps.record(LOOK, cell, RIGHT);
      } else if (isLastRow || random.coin()) {
        sets.union(cell, knockDown(maze, cell, RIGHT));
        steps.record(CARVE, cell, RIGHT);
      }
      if (steps.full) yield;
    }
    if (isLastRow) return;

    for (let cell = left; cell <= right; cell++) lastChance[sets.find(cell)] = cell;
    for (let cell = left; cell <= right; cell++) {
      const set = sets.find(cell);
      if (lastChance[set] === cell || random.coin()) {
        lastChance[set] = NO_CELL;
        sets.union(cell, knockDown(maze, cell, DOWN));
        steps.record(JOIN, cell, DOWN);
      }
      if (steps.full) yield;
    }
  }
}
