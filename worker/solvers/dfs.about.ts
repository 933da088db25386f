import type { About } from '../steps/about.js';
import { ADD, REMOVE, START, TRACE } from '../steps/step.js';

export const aboutDfs = {
  structure: 'stack',
  order: 'DRLU',
  worksAtNewest: true,
  code: [
    ['start', 0, START],
    ['loop', 0],
    ['look', 1],
    ['test', 1],
    ['push', 2, ADD],
    ['trace', 2, TRACE],
    ['pop', 1, REMOVE],
    ['fail', 0],
  ],
} as const satisfies About;
