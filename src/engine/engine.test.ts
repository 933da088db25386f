import { expect, it } from 'vitest';
import { generate, MazeError } from '../../worker/index.js';
import { Engine, TO_THE_END, wasAborted } from './engine.js';
import { startLocalWorker } from './worker.testing.js';

const GRID = { grid: 'square', rows: 600, cols: 600 };
const build = (generator) => (service, sink) =>
  service.build(GRID, { generator, seed: 1, loops: 0 }, false, sink);
const never = new AbortController().signal;

it('every step of a run arrives before its result', async () => {
  let steps = 0;
  const engine = new Engine(startLocalWorker);
  const maze = await engine.askForSteps(
    build('backtracker'),
    never,
    (batch) => (steps += batch.steps.length),
  );
  expect(steps).toBe(2 * 600 * 600);
  expect(maze.walls.join()).toBe(generate({ ...GRID, seed: 1 }).walls.join());
});

it('a refusal arrives as a MazeError, with its code and its line', async () => {
  const error = await new Engine(startLocalWorker)
    .ask((service) => service.unpack('clew-maze 1\n?'), TO_THE_END)
    .catch((e) => e);
  expect([error instanceof MazeError, error.line, typeof error.code]).toEqual([true, 2, 'string']);
});

it('a cancelled run delivers no more steps, and the worker serves the next call', async () => {
  const engine = new Engine(startLocalWorker);
  const cancelling = new AbortController();
  let batches = 0;
  const run = engine.askForSteps(
    build('aldous-broder'),
    cancelling.signal,
    () => (batches++, cancelling.abort()),
  );
  expect(wasAborted(await run.catch((error) => error))).toBe(true);
  expect((await engine.ask((service) => service.inspect(generate()), TO_THE_END)).perfect).toBe(true);
  expect(batches).toBe(1);
});

it('a fault in taking the steps ends the run with that fault', async () => {
  const run = new Engine(startLocalWorker).askForSteps(build('prim'), never, () => new Uint8Array(-1));
  await expect(run).rejects.toThrow(RangeError);
});

it('when the worker dies, its calls are refused and the next one gets a new worker', async () => {
  const workers = [];
  const engine = new Engine(() => workers[workers.push(startLocalWorker()) - 1]);
  const run = engine.askForSteps(build('aldous-broder'), never);
  workers[0].dispatchEvent(new Event('error'));
  await expect(run).rejects.toMatchObject({ code: 'worker-died' });
  expect((await engine.ask((service) => service.inspect(generate()), TO_THE_END)).perfect).toBe(true);
  expect(workers).toHaveLength(2);
});
