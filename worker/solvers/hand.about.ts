import type { About } from '../steps/about.js';
import { GO_STRAIGHT, SET_OUT, TRACE, TURN_BACK, TURN_FROM_HAND, TURN_TO_HAND } from '../steps/step.js';

export const aboutHand = {
  structure: 'thread',
  straightOnly: true,
  worksAtNewest: true,
  code: [
    ['start', 0, SET_OUT],
    ['loop', 0],
    ['hand', 1, TURN_TO_HAND],
    ['straight', 1, GO_STRAIGHT],
    ['away', 1, TURN_FROM_HAND],
    ['back', 1, TURN_BACK],
    ['fail', 1],
    ['trace', 0, TRACE],
  ],
} as const satisfies About;
