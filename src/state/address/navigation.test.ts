import { expect, it, vi } from 'vitest';
import { generate, read, write } from '../../../worker/index.js';
import { TO_THE_END } from '../../engine/engine.js';
import { newBrowser } from '../browser.testing.js';
import { drawNewEndpoints } from '../new-endpoints.js';

const LINK = '#rows=6&cols=7&generator=backtracker&seed=11&loops=1';
const MAZE = generate({ rows: 6, cols: 7, seed: 11, loops: 1 });
const hashOf = (tab) => tab.window.location.hash;

function onShow({ openMaze, lab, player }) {
  const { walls, start, goals } = openMaze.state.maze;
  const boards = lab.state.runs.map(({ cursor }) => cursor.board.cells);
  return { walls, start, goals, boards, position: player.state.timeline?.position };
}

it.each([
  ['with new endpoints', drawNewEndpoints],
  ['that was imported', ({ lab }) => lab.open(read(write(MAZE, 'line-art')).maze)],
  [
    'whose recipe is false',
    ({ lab }) => lab.open({ ...MAZE, recipe: { generator: 'prim', seed: 1, loops: 0 } }),
  ],
])('the address of a maze %s shows the same step in another browser', async (_, prepare) => {
  const tab = await newBrowser().newTab(LINK);
  prepare(tab);
  await tab.lab.solve({ rules: { algorithm: 'dfs', order: 'RULD' } }, 9);
  await tab.rest();
  expect(hashOf(tab)).toMatch(/solver=dfs&order=RULD&step=9$/);
  expect(onShow(await newBrowser().newTab(hashOf(tab)))).toEqual(onShow(tab));
});

it('a maze, a search and a screen are each a history entry, and a step is not', async () => {
  const tab = await newBrowser().newTab(LINK);
  await tab.lab.solve(undefined, Infinity).then(tab.rest);
  tab.player.seek(5);
  await tab.rest();
  await tab.lab.generate().then(tab.rest);
  tab.app.go('help');
  await tab.rest();
  expect(tab.window.entries).toHaveLength(4);
  const generated = tab.openMaze.state.maze.walls;
  expect(onShow(await tab.go(-2))).toMatchObject({ walls: MAZE.walls, position: 5 });
  expect(onShow(await tab.go(2)).walls).toEqual(generated);
  expect(tab.app.state.view).toBe('help');
});

it.each([
  [`${LINK.replace('backtracker', 'hexagons')}`, /may need a newer Clew/],
  ['#maze=eJxLzkktV8hNrEpVMAQ', /damaged: its “maze”/],
  [`${LINK}&start=42`, /damaged: its “start”/],
])('the link %s gets a message and no other maze, until the user goes on', async (hash, message) => {
  const tab = await newBrowser().newTab(hash);
  expect([tab.openMaze.state.maze, tab.said()]).toEqual([undefined, [expect.stringMatching(message)]]);
  await tab.lab.generate();
  expect([tab.openMaze.state.maze.rows, tab.said()]).toEqual([15, []]);
});

it('a link’s overlays are only borrowed, and a tab’s own changes reach the others', async () => {
  const browser = newBrowser();
  const [linked, plain] = [
    await browser.newTab(`${LINK}&overlays=heat,distance`),
    await browser.newTab(LINK),
  ];
  linked.settings.change({ graph: true });
  expect(hashOf(await linked.rest())).toMatch(/overlays=heat,graph,distance$/);
  expect(hashOf(await plain.rest())).toMatch(/overlays=labels,graph$/);
});

it('new endpoints keep the walls, and come back in a new tab', async () => {
  const browser = newBrowser();
  const tab = await browser.newTab(LINK);
  drawNewEndpoints(tab);
  const shown = onShow(await tab.rest());
  expect([shown.walls, shown.start < 7, shown.goals[0] >= 35]).toEqual([MAZE.walls, true, true]);
  expect([shown.start, shown.goals]).not.toEqual([MAZE.start, MAZE.goals]);
  expect(onShow(await browser.newTab())).toEqual(shown);
});

it('a large maze that a link has built is not built again', async () => {
  const link = '#rows=400&cols=400&generator=prim&seed=1&start=5';
  const browser = newBrowser();
  const first = await browser.newTab(link);
  expect(first.calls).toContain('build');
  for (const tab of [await first.reload(), await browser.newTab(link)]) {
    expect([hashOf(tab), write(tab.openMaze.state.maze)]).toEqual([link, write(first.openMaze.state.maze)]);
    expect(tab.calls.filter((call) => /build|recipe/.test(call))).toEqual([]);
  }
});

it('a reload finds a maze that is saved, while its link is still being packed', async () => {
  const tab = await newBrowser().newTab(LINK);
  const ask = tab.engine.ask.bind(tab.engine);
  // Only the address's requests can be called off, so the save goes through.
  const slowLink = vi
    .spyOn(tab.engine, 'ask')
    .mockImplementation((call, signal) =>
      signal === TO_THE_END ? ask(call, signal) : new Promise(() => undefined),
    );
  const { maze } = read('#####\n#A.B#\n#####');
  tab.lab.open(maze);
  await tab.openMaze.settled();
  expect((await tab.reload()).openMaze.state.maze.walls).toEqual(maze.walls);

  slowLink.mockRestore();
  expect(hashOf(await tab.rest())).toMatch(/^#maze=/);
  expect(tab.window.entries).toHaveLength(2);
});

it('steps that are asked for before the first one is recorded are taken once it is', async () => {
  const tab = await newBrowser().newTab(LINK);
  const solving = tab.lab.solve();
  expect(tab.player.state.timeline.length).toBe(0);
  for (const count of [-1, 1, 1, 1, -1]) tab.player.move(count);
  await solving;
  expect(hashOf(await tab.rest())).toMatch(/step=2$/);
});

it.each([
  [{}, { rows: 12, cols: 21 }],
  [{ rows: 10 }, { rows: 10, cols: 21 }],
])('a maze that is being opened sets the form, under what is typed meanwhile: %o', async (typed, form) => {
  const tab = await newBrowser().newTab('#rows=12&cols=21&generator=prim&seed=1');
  tab.choices.editForm({ rows: 13, cols: 14 });
  await tab.lab.generate().then(tab.rest);
  const ask = tab.engine.ask.bind(tab.engine);
  vi.spyOn(tab.engine, 'ask').mockImplementationOnce((...request) => {
    tab.choices.editForm(typed);
    return ask(...request);
  });
  await tab.go(-1);
  expect(tab.openMaze.state.maze).toMatchObject({ rows: 12, cols: 21 });
  expect(tab.choices.state).toMatchObject(form);
});

it('a move to a landmark that is asked for before the first batch is made once that arrives', async () => {
  const [early, late] = [await newBrowser().newTab(LINK), await newBrowser().newTab(LINK)];
  const plan = { rules: { algorithm: 'dfs' } };
  void early.lab.solve(plan, 0);
  early.player.moveToLandmark();
  await late.lab.solve(plan, 0);
  late.player.moveToLandmark();
  expect(late.player.state.timeline.position).toBeGreaterThan(0);
  expect(onShow(await early.rest())).toEqual(onShow(late));
});

it('the search on show follows the solver and the textbook, and a reload keeps both', async () => {
  const tab = await newBrowser().newTab(`${LINK}&solver=bfs&step=end`);
  tab.choices.changeRules({ algorithm: 'dfs' });
  tab.choices.changeRules({ textbook: 'cs188' });
  for (const own of [await tab.rest(), await tab.reload()])
    expect(own.lab.state.runs[0].rules).toMatchObject({ algorithm: 'dfs', textbook: 'cs188' });
});

it('a reload keeps the form, and a solver that has not been run', async () => {
  const tab = await newBrowser().newTab(LINK);
  tab.choices.editForm({ layout: 'obstacles', density: 0.1, terrain: true });
  await tab.lab.generate().then(tab.rest);
  tab.choices.editForm({ rows: 12 });
  tab.choices.changeRules({ algorithm: 'astar', weight: 2 });
  expect((await tab.reload()).choices.state).toEqual(tab.choices.state);
});

it('dragging the weight’s slider adds no history entry', async () => {
  const tab = await newBrowser().newTab(`${LINK}&solver=astar&step=end`);
  for (let weight = 1.1; weight < 2.5; weight += 0.25) {
    tab.choices.changeRules({ weight });
    await tab.rest();
  }
  expect([tab.window.entries.length, hashOf(tab)]).toEqual([1, expect.stringContaining('weight=2.35')]);
});

it('a link that asks for diagonals on hexagons opens its maze, and says why nothing is searched', async () => {
  const tab = await newBrowser().newTab('#grid=hex&rows=5&cols=5&seed=1&solver=bfs&diagonals=any');
  expect([tab.openMaze.state.maze.grid, tab.lab.state.runs]).toEqual(['hex', []]);
  expect(tab.said()).toEqual([expect.stringContaining('only on squares')]);
});
