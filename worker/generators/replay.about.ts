import type { About } from '../steps/about.js';
import { CARVE } from '../steps/step.js';

export const aboutReplay = {
  structure: 'none',
  noParents: true,
  code: [
    ['loop', 0],
    ['carve', 1, CARVE],
  ],
} as const satisfies About;
