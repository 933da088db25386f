import type { About } from '../steps/about.js';
import { ADD, REMOVE, START, TRACE } from '../steps/step.js';

export const aboutBfs = {
  structure: 'queue',
  order: 'DLRU',
  code: [
    ['start', 0, START],
    ['loop', 0],
    ['take', 1, REMOVE],
    ['each', 1],
    ['add', 2, ADD],
    ['trace', 2, TRACE],
    ['fail', 0],
  ],
} as const satisfies About;
