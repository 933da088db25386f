import type { About } from '../steps/about.js';
import { CARVE_ADD, REMOVE, START } from '../steps/step.js';

export const aboutBacktracker = {
  structure: 'stack',
  worksAtNewest: true,
  code: [
    ['start', 0, START],
    ['loop', 0],
    ['look', 1],
    ['test', 1],
    ['carve', 2, CARVE_ADD],
    ['pop', 1, REMOVE],
  ],
} as const satisfies About;
