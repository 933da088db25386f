import type { About } from '../steps/about.js';
import { CARVE, JOIN, LOOK } from '../steps/step.js';

export const aboutEller = {
  structure: 'row-sets',
  noParents: true,
  needsRows: true,
  code: [
    ['loop', 0],
    ['each', 1],
    ['keep', 2, LOOK],
    ['carve', 2, CARVE],
    ['down', 1, JOIN],
    ['last', 0],
  ],
} as const satisfies About;
