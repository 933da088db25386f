import type { About } from '../steps/about.js';
import { ADD, ADD_FAR, REMOVE, START, START_FAR, TRACE } from '../steps/step.js';

export const aboutBidirectional = {
  structure: 'two-queues',
  order: 'URDL',
  code: [
    ['start', 0, START, START_FAR],
    ['loop', 0],
    ['take', 1, REMOVE],
    ['each', 1],
    ['trace', 2, TRACE],
    ['add', 2, ADD, ADD_FAR],
    ['swap', 1],
    ['fail', 0],
  ],
} as const satisfies About;
