/** Correct programs in `sources/`, each with the flags that its course would give. */
export const FLAGS = {
  'bfs_deque.py': '--search bfs',
  'bfs_paths.py': '--search bfs',
  'bfs_levels.py': '--search bfs',
  'bfs_mark_on_pop.py': '--search bfs',
  'bfs_drawn.py': '--search bfs',
  'dfs_recursive.py': '--search dfs',
  'dfs_shuffled.py': '--search dfs',
  'dijkstra_heap.py': '--search dijkstra',
  'dijkstra_matrix.py': '--search dijkstra --matrix',
  'astar_heap.py': '--search astar',
  'cs50_frontier.py': '--search bfs --textbook cs50 --no-header --file',
  'cs188_actions.py': '--search dfs --textbook cs188',
  'clrs_colours.py': '--search bfs --textbook clrs',
  'yan_stack.py': '--search dfs --textbook yan --matrix --corners',
  'bfs_flat.cjs': '--search bfs',
  'bfs_readline.mjs': '--search bfs --no-header',
  'dfs_stack_xy.cjs': '--search dfs',
  'dfs_from_one.cjs': '--search dfs',
  'astar_sorted.cjs': '--search astar',
  'greedy_words.cjs': '--file',
  'bfs_queue.cpp': '--search bfs',
  'dfs_matrix.cpp': '--search dfs --matrix',
  'Dijkstra.java': '--search dijkstra',
  'MazeSolver.java': '--search bfs',
};

export type Source = keyof typeof FLAGS;
