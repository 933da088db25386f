/** A search as a student follows it by hand: how things stand each time that a cell has just been marked. */
import { NO_CELL, NO_WAY } from '../maze/grid.js';
import type { Maze } from '../maze/maze.js';
import { topologyOf } from '../maze/topology.js';
import { settled, type Rules } from '../solvers/rules.js';
import { solving } from '../solvers/solve.js';
import { ADD, cellOf, DISCARD, MARK, opOf, REMOVE, START, TRACE, wayOf } from '../steps/step.js';
import { stepsOf } from '../steps/writer.js';

export interface Moment {
  cell: number;
  /** The cell that it was reached from, or NO_CELL. */
  from: number;
  /** The stack from its bottom, or the queue from its front. */
  structure: number[];
  /** How many entries have left since the mark before. */
  left: number;
  /** How many steps have been made. */
  position: number;
}

export function momentsOf(maze: Maze, rules: Rules): { steps: number[]; moments: Moment[] } {
  const steps = [...stepsOf((writer) => solving(maze, settled(rules), writer))].filter(
    (step) => opOf(step) !== TRACE,
  );
  const moments: Moment[] = [];
  const structure: number[] = [];
  let left = 0;
  for (const [at, step] of steps.entries()) {
    const [op, cell, way] = [opOf(step), cellOf(step), wayOf(step)];
    if (op === REMOVE || op === DISCARD) {
      structure.splice(rules.algorithm === 'dfs' ? -1 : 0, 1);
      left++;
    } else if (op !== MARK) structure.push(cell);
    if (op !== START && op !== ADD && op !== MARK) continue;
    moments.push({
      cell,
      from: way === NO_WAY ? NO_CELL : topologyOf(maze).follow(cell, way),
      structure: [...structure],
      left,
      position: at + 1,
    });
    left = 0;
  }
  return { steps, moments };
}
