import type { About } from '../steps/about.js';
import { ADD, BEGIN, CARVE } from '../steps/step.js';

export const aboutPrim = {
  structure: 'frontier',
  code: [
    ['start', 0, BEGIN],
    ['loop', 0],
    ['add', 1, ADD],
    ['pick', 1],
    ['carve', 1, CARVE],
  ],
} as const satisfies About;
