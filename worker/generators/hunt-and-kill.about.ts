import type { About } from '../steps/about.js';
import { BEGIN, CARVE, JOIN } from '../steps/step.js';

export const aboutHuntAndKill = {
  structure: 'none',
  code: [
    ['start', 0, BEGIN],
    ['loop', 0],
    ['test', 1],
    ['carve', 2, CARVE],
    ['hunt', 1, JOIN],
  ],
} as const satisfies About;
