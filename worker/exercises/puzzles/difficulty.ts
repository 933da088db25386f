/** How hard a puzzle is, beside others of its shape, size and generator. Printed sets depend on all of this, so it never changes. */
import { generate } from '../../generators/generate.js';
import { countWays, type Grid } from '../../maze/grid.js';
import type { GeneratorId } from '../../maze/ids.js';
import type { Maze } from '../../maze/maze.js';
import { topologyOf } from '../../maze/topology.js';
import { solve } from '../../solvers/solve.js';

export type Difficulty = 'easy' | 'medium' | 'hard';

const MOVES_A_WRONG_TURN = 3;
/** The yardstick is the mazes of the seeds from 0 up to this, whatever the set's own seed. */
const YARDSTICK_MAZES = 64;

/** The solution's moves, and three more for each opening that leads off it before the goal. */
function effortOf(maze: Maze): number {
  const topology = topologyOf(maze);
  const beforeGoal = solve(maze).path.subarray(0, -1);
  const wrongTurns = beforeGoal.reduce(
    (sum, cell, index) => sum + countWays(topology.exits(maze.walls, cell)) - (index === 0 ? 1 : 2),
    0,
  );
  return beforeGoal.length + MOVES_A_WRONG_TURN * wrongTurns;
}

/** A test for the lowest, the middle or the highest quarter of efforts. No maze passes two of them. */
export function testFor(difficulty: Difficulty, grid: Grid, algorithm: GeneratorId): (maze: Maze) => boolean {
  const efforts = Uint32Array.from({ length: YARDSTICK_MAZES }, (_, seed) =>
    effortOf(generate({ ...grid, algorithm, seed })),
  ).sort();
  const atEighth = (eighths: number) => efforts[(eighths * YARDSTICK_MAZES) / 8];
  const [least, most] = {
    easy: [0, Math.min(atEighth(2), atEighth(3) - 1)],
    medium: [atEighth(3), atEighth(5)],
    hard: [Math.max(atEighth(6), atEighth(5) + 1), Infinity],
  }[difficulty];
  return (maze) => {
    const effort = effortOf(maze);
    return effort >= least && effort <= most;
  };
}
