import type { SolverId } from '../maze/ids.js';
import type { About } from '../steps/about.js';
import { aboutAstar } from './astar.about.js';
import { aboutBfs } from './bfs.about.js';
import { aboutBidirectional } from './bidirectional.about.js';
import { aboutDeadEndFill } from './dead-end-fill.about.js';
import { aboutDfs } from './dfs.about.js';
import { aboutFlood } from './flood.about.js';
import { aboutGreedy } from './greedy.about.js';
import { aboutHand } from './hand.about.js';
import { aboutIddfs } from './iddfs.about.js';
import { aboutJps } from './jps.about.js';
import { aboutTremaux } from './tremaux.about.js';

export const ABOUT_SOLVERS = {
  dfs: aboutDfs,
  bfs: aboutBfs,
  flood: aboutFlood,
  'right-hand': aboutHand,
  'left-hand': aboutHand,
  astar: aboutAstar,
  bidirectional: aboutBidirectional,
  greedy: aboutGreedy,
  tremaux: aboutTremaux,
  'dead-end-fill': aboutDeadEndFill,
  dijkstra: aboutAstar,
  iddfs: aboutIddfs,
  jps: aboutJps,
} satisfies Record<SolverId, About>;
