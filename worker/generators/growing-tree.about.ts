import type { About } from '../steps/about.js';
import { CARVE_ADD, REMOVE, START } from '../steps/step.js';

export const aboutGrowingTree = {
  structure: 'list',
  code: [
    ['start', 0, START],
    ['loop', 0],
    ['pick', 1],
    ['test', 1],
    ['carve', 2, CARVE_ADD],
    ['drop', 1, REMOVE],
  ],
} as const satisfies About;
