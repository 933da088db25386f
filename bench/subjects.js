import { generate } from 'clew-maze';

/**
 * @param {number} side
 * @param {number} seed
 */
export const cornerToCorner = (side, seed) => ({
  ...generate({ rows: side, cols: side, seed }),
  start: 0,
  goals: [side * side - 1],
});

export const GENERATORS = /** @type {const} */ ([
  'backtracker',
  'hunt-and-kill',
  'growing-tree',
  'prim',
  'kruskal',
  'wilson',
  'aldous-broder',
  'eller',
  'sidewinder',
  'binary-tree',
  'division',
]);
export const SOLVERS = /** @type {const} */ ([
  'dfs',
  'bfs',
  'flood',
  'right-hand',
  'left-hand',
  'astar',
  'bidirectional',
  'greedy',
  'tremaux',
  'dead-end-fill',
]);
