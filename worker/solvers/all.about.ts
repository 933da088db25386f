import type { SolverId } from '../maze/ids.js';
import type { About } from '../steps/about.js';
import { astar } from './astar.about.js';
import { bfs } from './bfs.about.js';
import { bidirectional } from './bidirectional.about.js';
import { deadEndFill } from './dead-end-fill.about.js';
import { dfs } from './dfs.about.js';
import { flood } from './flood.about.js';
import { greedy } from './greedy.about.js';
import { hand } from './hand.about.js';
import { iddfs } from './iddfs.about.js';
import { jps } from './jps.about.js';
import { tremaux } from './tremaux.about.js';

export const ABOUT_SOLVERS = {
  dfs,
  bfs,
  flood,
  'right-hand': hand,
  'left-hand': hand,
  astar,
  bidirectional,
  greedy,
  tremaux,
  'dead-end-fill': deadEndFill,
  dijkstra: astar,
  iddfs,
  jps,
} satisfies Record<SolverId, About>;
