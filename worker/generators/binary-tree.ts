import { knockDown, LEFT, outerSides, UP, wallBit } from '../maze/square.js';
import { BEGIN, CARVE } from '../steps/step.js';
import type { Build, Building } from './build.js';

/** The binary tree: every cell but the first opens up or left. */
export function* binaryTree({ maze, random, steps }: Build): Building {
  const { rows, cols } = maze;

  steps.record(BEGIN, 0);
  for (let cell = 1; cell < rows * cols; cell++) {
    const way = random.wayAmong((wallBit(UP) | wallBit(LEFT)) & ~outerSides(maze, cell));
    knockDown(maze, cell, way);
    steps.record(CARVE, cell, way);
    if (steps.full) yield;
  }
}
