import { expect, it, vi } from 'vitest';
import { generate, read, write } from '../../worker/index.js';
import { newBrowser } from './browser.testing.js';
import { drawNewEndpoints } from './new-endpoints.js';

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
  tab.navigation.go('help');
  await tab.rest();
  expect(tab.window.entries).toHaveLength(4);
  const generated = tab.openMaze.state.maze.walls;
  expect(onShow(await tab.go(-2))).toMatchObject({ walls: MAZE.walls, position: 5 });
  expect(onShow(await tab.go(2)).walls).toEqual(generated);
  expect(tab.navigation.state.view).toBe('help');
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
    .mockImplementation((call, signal) => (signal ? new Promise(() => undefined) : ask(call)));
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
  [{ rows: 10 }, { rows: 10, cols: 14 }],
])('a maze that is being opened sets the form, unless the user has begun to: %o', async (typed, form) => {
  const tab = await newBrowser().newTab('#rows=12&cols=21&generator=prim&seed=1');
  tab.choices.change({ rows: 13, cols: 14 });
  await tab.lab.generate().then(tab.rest);
  const ask = tab.engine.ask.bind(tab.engine);
  vi.spyOn(tab.engine, 'ask').mockImplementationOnce((...request) => {
    tab.choices.change(typed);
    return ask(...request);
  });
  await tab.go(-1);
  expect(tab.openMaze.state.maze).toMatchObject({ rows: 12, cols: 21 });
  expect(tab.choices.state).toMatchObject(form);
});
