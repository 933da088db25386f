import type { About } from '../steps/about.js';
import { aboutAstar } from './astar.about.js';

export const aboutJps = { ...aboutAstar, jumps: true } as const satisfies About;
