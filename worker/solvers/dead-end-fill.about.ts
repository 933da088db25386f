import type { About } from '../steps/about.js';
import { ADD, FILL, REMOVE, START, TRACE } from '../steps/step.js';

export const aboutDeadEndFill = {
  structure: 'queue',
  straightOnly: true,
  order: 'URDL',
  code: [
    ['each', 0],
    ['loop', 1],
    ['fill', 2, FILL],
    ['search', 0, START, ADD, REMOVE],
    ['trace', 0, TRACE],
  ],
} as const satisfies About;
