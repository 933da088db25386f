import type { About } from '../steps/about.js';
import { ADD, DISCARD, REMOVE, START, TRACE, UPDATE } from '../steps/step.js';

export const aboutAstar = {
  structure: 'priority-queue',
  order: 'URDL',
  code: [
    ['start', 0, START],
    ['loop', 0],
    ['take', 1, REMOVE],
    ['discard', 1, DISCARD],
    ['trace', 1, TRACE],
    ['each', 1],
    ['add', 2, ADD],
    ['update', 2, UPDATE],
    ['fail', 0],
  ],
} as const satisfies About;
