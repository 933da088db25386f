import { countWays, isBlocked, NO_CELL } from '../maze/grid.js';
import type { GivenMaze, Maze } from '../maze/maze.js';
import { topologyOf } from '../maze/topology.js';
import { validMaze } from '../maze/validate.js';
import { Explorer } from '../solvers/explore.js';

export interface Inspection {
  openCells: number;
  passages: number;
  regions: number;
  /** Independent loops: `passages - openCells + regions`. */
  loops: number;
  /** Cells with exactly one passage. */
  deadEnds: number;
  /** One region and no loops. */
  perfect: boolean;
  /** The fewest moves from the start to a goal, or null if none can be reached. */
  shortest: number | null;
}

/** Counts what makes a maze perfect or not. Blocks are left out of every figure. */
export function inspect(given: GivenMaze): Inspection {
  const maze = validMaze(given);
  return measure(maze, new Explorer(maze));
}

/** Explores every region, the start's first. */
export function measure(maze: Maze, explorer: Explorer): Inspection {
  const { walls, start } = maze;
  const topology = topologyOf(maze);
  explorer.explore(start);
  const goal = explorer.nearestGoal;
  let [openCells, openSides, deadEnds, regions] = [0, 0, 0, 1];
  for (let cell = 0; cell < walls.length; cell++) {
    if (isBlocked(walls[cell])) continue;
    const sides = countWays(topology.exits(walls, cell));
    openCells++;
    openSides += sides;
    if (sides === 1) deadEnds++;
    if (explorer.marks.has(cell)) continue;
    explorer.explore(cell);
    regions++;
  }
  const passages = openSides / 2;
  const loops = passages - openCells + regions;
  const shortest = goal === NO_CELL ? null : explorer.pathTo(goal).length - 1;
  return { openCells, passages, regions, loops, deadEnds, perfect: regions === 1 && loops === 0, shortest };
}
