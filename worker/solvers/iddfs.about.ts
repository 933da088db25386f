import type { About } from '../steps/about.js';
import { ADD, REMOVE, RESTART, START, TRACE } from '../steps/step.js';

export const aboutIddfs = {
  structure: 'stack',
  order: 'DRLU',
  worksAtNewest: true,
  entersAgain: true,
  code: [
    ['deepen', 0, RESTART],
    ['start', 1, START],
    ['loop', 1],
    ['push', 2, ADD],
    ['trace', 2, TRACE],
    ['pop', 2, REMOVE],
    ['fail', 1],
  ],
} as const satisfies About;
