import { expect, it } from 'vitest';
import { generate, solve } from '../../worker/index.js';
import { PastedAnswers } from '../features/check/answers.js';
import { newBrowser, until } from './browser.testing.js';
import { linkToMaze } from './address/sharing.js';

it('two workspaces run side by side, and share nothing', async () => {
  const [left, right] = await Promise.all(
    [1, 2].map((seed) => newBrowser().newTab(`#rows=9&cols=9&seed=${seed}`)),
  );
  await Promise.all([
    left.lab.solve({ rules: { algorithm: 'dfs' } }, 7),
    right.lab.solve(undefined, Infinity),
  ]);
  left.settings.change({ heat: true });
  left.notices.report(new Error('only here'));

  expect([left.player.state.timeline.position, right.player.atEnd]).toEqual([7, true]);
  expect(left.lab.state.runs[0].result.path).toEqual(solve(generate({ rows: 9, cols: 9, seed: 1 })).path);
  expect(right.lab.state.runs[0].result.path).toEqual(solve(generate({ rows: 9, cols: 9, seed: 2 })).path);
  expect([right.settings.state.heat, right.said(), (await right.storage.list()).summaries.length]).toEqual([
    false,
    [],
    1,
  ]);
});

it('Generate replaces the run under way, and Solve straight after it means the new maze', async () => {
  const { lab, choices, openMaze, said } = await newBrowser().newTab();
  void lab.make({ rows: 2000, cols: 2000, generator: 'aldous-broder', seed: 1 });
  choices.editForm({ rows: 11, cols: 12, seed: 3 });
  void lab.generate();
  await lab.solve();
  expect(lab.state.runs[0].result.path).toEqual(solve(generate({ rows: 11, cols: 12, seed: 3 })).path);
  expect([openMaze.state.maze.cols, said()]).toEqual([12, []]);
});

it('a size that the form does not allow makes no maze', async () => {
  const { lab, choices, openMaze, said } = await newBrowser().newTab('#rows=10&cols=10&seed=1');
  choices.editForm({ rows: 250 });
  await lab.generate();
  expect([openMaze.state.maze.rows, said()]).toEqual([10, [expect.stringContaining('must be 10 to 30')]]);
});

it('each maze is new unless a seed is given, and another maze is new even then', async () => {
  const { lab, choices, openMaze } = await newBrowser().newTab('#rows=10&cols=10&seed=7');
  const seedAfter = async (work) => (await work, openMaze.state.maze.recipe.seed);
  expect(await seedAfter(lab.generate())).not.toBe(7);
  choices.editForm({ seed: 7 });
  expect(await seedAfter(lab.generate())).toBe(7);
  expect(await seedAfter(lab.generateAnother())).not.toBe(7);
});

it('terrain and obstacles open directly, another maze is of the same kind, and no link drops the costs', async () => {
  const tab = await newBrowser().newTab('#rows=10&cols=10&seed=7');
  const { lab, choices, openMaze } = tab;
  choices.editForm({ terrain: true, seed: 3 });
  await lab.generate();
  expect(openMaze.state.maze).toEqual(generate({ rows: 10, cols: 10, seed: 3, terrain: true }));
  const { source } = await linkToMaze(tab, openMaze.state.maze, new AbortController().signal);
  expect(Object.keys(source)).toEqual(['packed']);
  choices.editForm({ layout: 'obstacles' });
  await lab.generate();
  const first = openMaze.state.maze;
  await lab.generateAnother();
  expect(openMaze.state.maze.walls).not.toEqual(first.walls);
  expect([openMaze.state.maze.recipe, openMaze.state.maze.costs.length]).toEqual([undefined, 100]);
});

it('the player plays to the end, stops there, and starts again from the beginning', async () => {
  const { lab, player, settings } = await newBrowser().newTab('#rows=5&cols=5&seed=7');
  settings.change({ speed: 1000 });
  await lab.solve();
  await until(() => expect([player.atEnd, player.state.playing]).toEqual([true, false]));
  player.play();
  expect([player.state.timeline.position, player.state.playing]).toEqual([0, true]);
  player.move(3);
  expect([player.state.timeline.position, player.state.playing]).toEqual([3, false]);
});

it('an answer belongs to its maze, and outlives a reload', async () => {
  const tab = await newBrowser().newTab('#rows=5&cols=5&seed=7');
  const { maze } = tab.openMaze.state;
  tab.part(PastedAnswers).change(maze, { text: 'DDL', options: { search: 'dfs', endpoints: 'answer' } });
  const answers = (await tab.reload()).part(PastedAnswers);
  expect([answers.to(maze).text, answers.to(generate())]).toEqual([
    'DDL',
    { text: '', options: { search: 'dfs' } },
  ]);
});

it.each([
  [1, 2],
  [5, 10],
  [30, 10],
  [1000, 100],
  [1_000_000, 10_000],
  ['instant', 'instant'],
])('a stored speed of %s becomes %s', async (stored, speed) => {
  const browser = newBrowser();
  (await browser.newTab()).preferences.write('settings', { speed: stored });
  expect((await browser.newTab()).settings.state.speed).toBe(speed);
});

it('Solve straight after Generate leaves behind the rules that the new shape cannot have', async () => {
  const { lab, choices, said } = await newBrowser().newTab();
  choices.editForm({ generator: 'eller', layout: 'field' });
  choices.compareWith({ algorithm: 'dfs', diagonals: 'any' });
  choices.changeRules({ algorithm: 'jps' });
  choices.editForm({ grid: 'hex', seed: 3 });
  void lab.generate();
  await lab.solve();
  const maze = generate({ grid: 'hex', seed: 3 });
  expect(lab.state.runs.map(({ result }) => result.path)).toEqual([solve(maze).path, solve(maze).path]);
  choices.changeRules({ diagonals: 'any' });
  expect([choices.practice.diagonals, said()]).toEqual([undefined, []]);
});

it('an outline is kept by its link, its replay and another maze like it', async () => {
  const tab = await newBrowser().newTab();
  const mask = Uint8Array.from({ length: 36 }, (_, cell) => cell < 12 || cell % 6 < 3);
  await tab.lab.make({ grid: 'hex', rows: 6, cols: 6, generator: 'prim', seed: 5 }, 0, mask);
  const { walls } = (await tab.rest()).openMaze.state.maze;
  const stranger = await newBrowser().newTab(tab.address.read().hash);
  expect(stranger.openMaze.state.maze.walls).toEqual(walls);
  await stranger.lab.replay(Infinity);
  expect(stranger.lab.state.runs[0].algorithm).toBe('prim');
  await stranger.lab.generateAnother();
  const another = stranger.openMaze.state.maze;
  expect([another.grid, another.walls.map((bits) => bits < 128)]).toEqual(['hex', mask]);
  expect(another.walls).not.toEqual(walls);
});

it.each([
  ['has no recipe', undefined],
  ['has a false one', { generator: 'prim', seed: 1, loops: 0 }],
])('no building is made up for a maze that %s', async (_, recipe) => {
  const { lab, said } = await newBrowser().newTab();
  lab.open({ ...generate({ seed: 2 }), recipe });
  await lab.replay(Infinity);
  expect([lab.state.runs, said()]).toEqual([[], [expect.stringContaining('does not say how it was built')]]);
});

it('the form and another maze take the size and the shape of a maze that has no recipe', async () => {
  const { lab, choices, openMaze } = await newBrowser().newTab();
  lab.open({ ...generate({ grid: 'hex', rows: 9, cols: 8, seed: 2 }), recipe: undefined });
  const shape = { grid: 'hex', rows: 9, cols: 8 };
  expect(choices.state).toMatchObject({ ...shape, anySize: true });
  await lab.generateAnother();
  expect(openMaze.state.maze).toMatchObject(shape);
});
