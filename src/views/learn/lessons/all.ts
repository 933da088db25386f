import type { Lesson } from '../lesson.js';
import { astar } from './astar.js';
import { bfs } from './bfs.js';
import { building } from './building.js';
import { dfsAgainstBfs } from './dfs-against-bfs.js';
import { dfs } from './dfs.js';
import { dijkstra } from './dijkstra.js';
import { graph } from './graph.js';
import { pencil } from './pencil.js';

export const LESSONS: readonly Lesson[] = [graph, building, dfs, bfs, pencil, dfsAgainstBfs, dijkstra, astar];
