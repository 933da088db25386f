import type { About } from '../steps/about.js';
import { ADD_AREA, BUILD, TAKE_AREA } from '../steps/step.js';

export const aboutDivision = {
  structure: 'chambers',
  addsWalls: true,
  noParents: true,
  needsRows: true,
  code: [
    ['start', 0],
    ['loop', 0],
    ['take', 1, TAKE_AREA],
    ['build', 1, BUILD],
    ['push', 1, ADD_AREA],
  ],
} as const satisfies About;
