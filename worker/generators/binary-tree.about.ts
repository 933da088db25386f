import type { About } from '../steps/about.js';
import { BEGIN, CARVE } from '../steps/step.js';

export const aboutBinaryTree = {
  structure: 'none',
  needsRows: true,
  code: [
    ['start', 0, BEGIN],
    ['loop', 0],
    ['carve', 1, CARVE],
  ],
} as const satisfies About;
