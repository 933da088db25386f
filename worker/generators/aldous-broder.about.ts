import type { About } from '../steps/about.js';
import { BEGIN, CARVE, MOVE } from '../steps/step.js';

export const aboutAldousBroder = {
  structure: 'none',
  code: [
    ['start', 0, BEGIN],
    ['loop', 0],
    ['walk', 1, MOVE],
    ['carve', 1, CARVE],
  ],
} as const satisfies About;
