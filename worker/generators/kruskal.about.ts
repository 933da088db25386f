import type { About } from '../steps/about.js';
import { CARVE, LOOK } from '../steps/step.js';

export const aboutKruskal = {
  structure: 'sets',
  noParents: true,
  code: [
    ['start', 0],
    ['loop', 0],
    ['test', 1],
    ['carve', 2, CARVE],
    ['keep', 1, LOOK],
  ],
} as const satisfies About;
