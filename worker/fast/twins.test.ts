import fc from 'fast-check';
import { expect, it } from 'vitest';
import { carve } from '../generators/generate.js';
import { Random } from '../maze/random.js';
import { settled } from '../solvers/rules.js';
import { SOLVERS, solving } from '../solvers/solve.js';
import { runToEnd, StepWriter } from '../steps/writer.js';
import { anyMaze, check, order, seed, side } from '../testing/arbitrary.js';
import { generatorTwin, solverTwin } from './twins.js';

const batchSize = fc.constantFrom(1, 2, 7, 1000);

function recorded(algorithm, batchSteps) {
  const [steps, values] = [[], []];
  const writer = new StepWriter({ withValues: true, batchSteps });
  const result = runToEnd(
    algorithm,
    (batch) => {
      steps.push(...batch.steps);
      values.push(...batch.values);
      writer.values.fill(0);
    },
    writer,
  );
  return { steps: steps.join(), values: values.join(), result };
}

it('the backtracker’s twin makes its very steps and walls', () => {
  check(
    fc.property(side, side, seed, batchSize, (rows, cols, seed, batchSteps) => {
      const grid = { grid: 'square', rows, cols };
      const readable = recorded((steps) => carve('backtracker', grid, new Random(seed), steps), batchSteps);
      const fast = recorded(
        (steps) => generatorTwin(grid, 'backtracker')(grid, new Random(seed), steps),
        batchSteps,
      );
      expect(fast).toEqual(readable);
    }),
  );
});

it.each(['bfs', 'astar'])('the twin of %s makes its very steps, keys and solution', (algorithm) => {
  check(
    fc.property(anyMaze, order, batchSize, (given, order, batchSteps) => {
      const maze = algorithm === 'astar' ? { ...given, goals: given.goals.slice(0, 1) } : given;
      const rules = settled({ algorithm, order });
      expect(solverTwin(maze, rules)).toBeDefined();
      const [readable, fast] = [SOLVERS[algorithm], solverTwin(maze, rules)].map((solver) =>
        recorded((steps) => solving(maze, rules, steps, solver), batchSteps),
      );
      expect(fast).toEqual(readable);
    }),
    400,
  );
});
