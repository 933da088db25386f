import type { About } from '../steps/about.js';
import { astar } from './astar.about.js';

export const jps = { ...astar, jumps: true } as const satisfies About;
