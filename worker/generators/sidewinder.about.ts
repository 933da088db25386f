import type { About } from '../steps/about.js';
import { CARVE_ADD, JOIN, REMOVE, START } from '../steps/step.js';

export const aboutSidewinder = {
  structure: 'run',
  noParents: true,
  needsRows: true,
  code: [
    ['loop', 0],
    ['start', 1, START],
    ['extend', 1, CARVE_ADD],
    ['test', 1],
    ['up', 2, JOIN],
    ['close', 2, REMOVE],
  ],
} as const satisfies About;
