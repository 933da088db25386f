import type { About } from '../steps/about.js';
import { ADD, END_WAVE, REMOVE, START, TRACE } from '../steps/step.js';

export const aboutFlood = {
  structure: 'wave',
  order: 'ULDR',
  code: [
    ['start', 0, START],
    ['loop', 0],
    ['each', 1, REMOVE],
    ['colour', 2, ADD],
    ['trace', 2, TRACE],
    ['next', 1, END_WAVE],
    ['fail', 0],
  ],
} as const satisfies About;
