import { ABOUT_GENERATORS } from '../../worker/generators/all.about.js';
import { build } from '../../worker/generators/generate.js';
import { openWalls } from '../../worker/maze/square.js';
import { closedWalls } from '../../worker/maze/walls.js';
import { aboutSolver, settled } from '../../worker/solvers/rules.js';
import { startSearch } from '../../worker/solvers/solve.js';
import { runToEnd, StepWriter } from '../../worker/steps/writer.js';
import { Cursor } from './cursor.js';
import { Recording } from './recording.js';

/** Tiny batches and close keyframes, so that small mazes cross many of both. */
export function record(about, start, algorithm, budget = Infinity) {
  const recording = new Recording(about, start, budget, 20);
  const cursor = new Cursor(recording, true, 3);
  runToEnd(
    algorithm,
    (batch) => recording.append(batch),
    new StepWriter({ withValues: true, batchSteps: 7 }),
  );
  recording.complete = true;
  return cursor;
}

export const searchOf = (maze, options, budget) =>
  record(
    aboutSolver(options),
    { ...maze, diagonals: settled(options).diagonals },
    (steps) => startSearch(maze, options, steps),
    budget,
  );

export function buildingOf({ algorithm, seed, loops, rows, cols, grid = 'square' }) {
  const size = { grid, rows, cols };
  const about = ABOUT_GENERATORS[algorithm];
  const walls = about.addsWalls ? openWalls(size) : closedWalls(size);
  return record(about, { ...size, walls }, (steps) =>
    build(size, { generator: algorithm, seed, loops }, steps),
  );
}
