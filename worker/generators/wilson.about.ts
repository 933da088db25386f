import type { About } from '../steps/about.js';
import { ADD, BEGIN, CARVE, ERASE, START } from '../steps/step.js';

export const aboutWilson = {
  structure: 'walk',
  worksAtNewest: true,
  code: [
    ['start', 0, BEGIN],
    ['loop', 0, START],
    ['until', 1],
    ['walk', 2, ADD],
    ['erase', 2, ERASE],
    ['carve', 1, CARVE],
  ],
} as const satisfies About;
