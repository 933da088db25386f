import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { generate, solve } from '../../worker/index.js';
import { parseLink } from './address/link.js';
import { newBrowser } from './browser.testing.js';
import { Library } from '../features/library/library.js';

const made = (rows, cols, seed) => generate({ rows, cols, seed });
const STORED = made(12, 13, 5);
const IMPORTED = { ...made(14, 11, 6), recipe: undefined };
const opens = (maze) => ({ maze, rows: maze.rows, cols: maze.cols, isSolved: false, view: 'lab' });

/** What each action presses, and what it does to a plain model in which nothing takes time. */
const ACTIONS = {
  generate: [
    ({ app, lab }) => (app.go('lab'), lab.generate()),
    ({ rows, cols }) => opens(made(rows, cols, 7)),
  ],
  library: [(tab) => tab.part(Library).open(tab.stored.id, tab.stored), () => opens(STORED)],
  import: [({ app, lab }) => (lab.open(IMPORTED), app.go('lab')), () => opens(IMPORTED)],
  link: [
    (tab) => tab.follow('#rows=16&cols=10&seed=8&solver=dfs&step=end'),
    () => ({ ...opens(made(16, 10, 8)), algorithm: 'dfs', textbook: undefined, isSolved: true }),
  ],
  solve: [({ lab }) => lab.solve(), () => ({ isSolved: true })],
  help: [({ app }) => app.go('help'), () => ({ view: 'help' })],
  rows: [({ choices }) => choices.editForm({ rows: 21 }), () => ({ rows: 21 })],
  dfs: [({ choices }) => choices.changeRules({ algorithm: 'dfs' }), () => ({ algorithm: 'dfs' })],
  bfs: [({ choices }) => choices.changeRules({ algorithm: 'bfs' }), () => ({ algorithm: 'bfs' })],
  book: [({ choices }) => choices.changeRules({ textbook: 'cs188' }), () => ({ textbook: 'cs188' })],
};

function delay(scheduler, owner, method) {
  const original = owner[method].bind(owner);
  owner[method] = (...given) => scheduler.schedule(Promise.resolve(), method).then(() => original(...given));
}

it('however the awaits fall, actions end as if they had run in the order pressed', async () => {
  const pressed = fc.array(fc.constantFrom(...Object.keys(ACTIONS)), { minLength: 2, maxLength: 6 });
  const property = fc.asyncProperty(fc.scheduler(), pressed, async (scheduler, names) => {
    const tab = await newBrowser().newTab('#rows=12&cols=13&seed=5');
    tab.stored = tab.openMaze.state.summary;
    await tab.follow('#rows=10&cols=10&seed=1');
    tab.choices.editForm({ seed: 7 });
    delay(scheduler, tab.engine, 'ask');
    delay(scheduler, tab.storage, 'load');
    const { task } = scheduler.scheduleSequence(names.map((name) => async () => void ACTIONS[name][0](tab)));
    await scheduler.waitFor(task.then(tab.rest));

    const first = { ...opens(made(10, 10, 1)), algorithm: 'bfs' };
    const { maze, view, rows, cols, algorithm, textbook, isSolved } = names.reduce(
      (model, name) => ({ ...model, ...ACTIONS[name][1](model) }),
      first,
    );
    expect(tab.openMaze.state.maze.walls).toEqual(maze.walls);
    expect(tab.choices.state).toMatchObject({ rows, cols, rules: { algorithm } });
    expect([tab.app.state.view, tab.choices.state.rules.textbook, tab.said()]).toEqual([view, textbook, []]);
    const searches = tab.lab.state.runs.filter(({ kind }) => kind === 'search');
    expect(searches.map(({ rules, result }) => [rules.algorithm, rules.textbook, result.path])).toEqual(
      isSolved ? [[algorithm, textbook, solve(maze, { algorithm, textbook }).path]] : [],
    );
    const { hash, mazeId } = tab.address.read();
    expect([parseLink(hash).view ?? 'lab', parseLink(hash).rules.textbook]).toEqual([view, textbook]);
    expect((await scheduler.waitFor(tab.storage.load(mazeId))).summary).toMatchObject({ cols: maze.cols });
  });
  await fc.assert(property, { seed: 21, numRuns: 120 });
}, 120_000);

it('Cancel after Generate and Solve cancels both, and leaves the old maze unsolved', async () => {
  const tab = await newBrowser().newTab('#rows=10&cols=10&seed=1');
  const run = vi.spyOn(tab.jobs, 'run');
  void tab.lab.make({ rows: 2000, cols: 2000, generator: 'aldous-broder', seed: 1 });
  void tab.lab.solve();
  run.mock.calls[0][0].cancel();
  await tab.rest();
  expect([tab.openMaze.state.maze.rows, tab.lab.state.runs, tab.said()]).toEqual([10, [], []]);
});

it('an intent that fails leaves the form as it was, and takes those that build on it along', async () => {
  const tab = await newBrowser().newTab('#rows=10&cols=10&seed=1');
  void tab.part(Library).open('gone', { ...tab.openMaze.state.summary, rows: 20 });
  await tab.lab.solve();
  expect([tab.choices.state.rows, tab.lab.state.runs]).toEqual([10, []]);
  expect(tab.said()).toEqual(['That maze is no longer in the library.']);
});
