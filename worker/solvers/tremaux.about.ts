import type { About } from '../steps/about.js';
import { ADD, LOOK, REMOVE, START, TRACE } from '../steps/step.js';

export const aboutTremaux = {
  structure: 'thread',
  order: 'URDL',
  chalks: true,
  worksAtNewest: true,
  code: [
    ['start', 0, START],
    ['loop', 0],
    ['test', 1],
    ['walk', 2, ADD],
    ['bounce', 2, LOOK],
    ['retreat', 1, REMOVE],
    ['fail', 1],
    ['trace', 0, TRACE],
  ],
} as const satisfies About;
