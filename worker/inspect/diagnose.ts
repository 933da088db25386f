import { CellList } from '../maze/cell-list.js';
import { countWays, hasWay, NO_CELL } from '../maze/grid.js';
import type { GivenMaze, Maze } from '../maze/maze.js';
import { topologyOf } from '../maze/topology.js';
import { validMaze } from '../maze/validate.js';
import { Explorer } from '../solvers/explore.js';
import { measure, type Inspection } from './inspect.js';

/** The figures of `inspect`, with the places behind them. */
export interface Diagnosis extends Inspection {
  /** One passage for each loop, as its two cells in a row. Closing them all leaves no loop and cuts nothing off. */
  loopPassages: Uint32Array;
  /** For each cell, its sealed area's number from 1. It is 0 for blocks and what the start reaches. */
  sealed: Uint32Array;
  sealedAreas: number;
  unreachableGoals: number[];
  deadEndCells: Uint32Array;
  /** Cells with three passages or more. */
  junctionCells: Uint32Array;
  /** Empty if no goal can be reached. */
  shortestPath: Uint32Array;
  farthest: { cell: number; distance: number };
}

export function diagnose(given: GivenMaze): Diagnosis {
  const maze = validMaze(given);
  const explorer = new Explorer(maze);
  const figures = measure(maze, explorer);

  const sealed = new Uint32Array(maze.walls.length);
  let farthest = maze.start;
  const { reached } = explorer;
  for (let at = 1, area = 0; at < reached.length; at++) {
    const cell = reached[at];
    if (explorer.parentOf(cell) === NO_CELL) area++;
    if (area === 0) farthest = cell;
    else sealed[cell] = area;
  }
  return {
    ...figures,
    loopPassages: passagesOffTheTree(maze, explorer, figures.loops),
    sealed,
    sealedAreas: figures.regions - 1,
    unreachableGoals: maze.goals.filter((goal) => sealed[goal] !== 0),
    deadEndCells: cellsWithPassages(maze, 1, 1),
    junctionCells: cellsWithPassages(maze, 3, Infinity),
    shortestPath: explorer.pathTo(figures.shortest === null ? NO_CELL : explorer.nearestGoal),
    farthest: { cell: farthest, distance: explorer.pathTo(farthest).length - 1 },
  };
}

/** Each passage that the exploration did not need closes exactly one loop. */
function passagesOffTheTree(maze: Maze, explorer: Explorer, loops: number): Uint32Array {
  const topology = topologyOf(maze);
  const ends = new CellList(2 * loops);
  for (let cell = 0; ends.length < 2 * loops; cell++) {
    const exits = topology.exits(maze.walls, cell);
    for (let way = 0; way < topology.ways; way++) {
      const next = topology.follow(cell, way);
      if (!hasWay(exits, way) || next < cell) continue;
      if (explorer.parentOf(cell) === next || explorer.parentOf(next) === cell) continue;
      ends.push(cell);
      ends.push(next);
    }
  }
  return ends.view().slice();
}

function cellsWithPassages(maze: Maze, fewest: number, most: number): Uint32Array {
  const { walls } = maze;
  const topology = topologyOf(maze);
  const cells = new Uint32Array(walls.length);
  let count = 0;
  for (let cell = 0; cell < walls.length; cell++) {
    const sides = countWays(topology.exits(walls, cell));
    if (sides >= fewest && sides <= most) cells[count++] = cell;
  }
  return cells.slice(0, count);
}
