import { generate, solve } from 'clew-maze';
import { expect, PHONE, test, touch } from '../support/app.js';

const MAZE = generate({ rows: 8, cols: 8, seed: 5 });
const PATH = [...solve(MAZE).path];
const keyFor = (from, to) =>
  ({ 1: 'ArrowRight', '-1': 'ArrowLeft', 8: 'ArrowDown', '-8': 'ArrowUp' })[to - from];

test('a maze is played to the end by keyboard, as soon as the screen opens and through a reload', async ({
  app,
  page,
}) => {
  await app.start('#rows=8&cols=8&seed=5');
  await app.go('Play');
  await expect(app.status).toContainText('Moves: 0');
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('h');
  await expect(app.status).toContainText(`Hint: go ${keyFor(PATH[0], PATH[1]).slice(5).toLowerCase()}.`);

  const walk = [PATH[0], PATH[1], ...PATH];
  for (const [index, cell] of walk.slice(1).entries()) {
    await page.keyboard.press(keyFor(walk[index], cell));
    if (index !== 4) continue;
    await page.reload();
    await expect(app.status).toContainText('Moves: 5');
  }
  await expect(app.status).toHaveText(`Solved in ${PATH.length + 1} moves`);
  const figures = (name) => page.getByRole('row', { name }).getByRole('cell');
  await expect(figures('You')).toHaveText([`${PATH.length + 1}`, `${PATH.length}`]);
  await expect(figures('DFS')).toHaveText([
    `${PATH.length - 1}`,
    `${solve(MAZE, { algorithm: 'dfs' }).visited.length}`,
  ]);
  await expect(figures('BFS')).toHaveText([`${PATH.length - 1}`, `${solve(MAZE).visited.length}`]);
  await app.press('Replay my walk');
  await app.press('Watch DFS and BFS');
  await expect(page).toHaveURL(/solver=dfs&compare=bfs/);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a maze is played to the end by dragging a finger, and a pinch moves nobody', async ({
    app,
    page,
  }) => {
    await app.start('#rows=8&cols=8&seed=5&view=play');
    const at = await app.locator(MAZE);
    await touch(page, [at(PATH[1]), at(PATH[1], 0.1)], [at(36), at(36, 0.1)]);
    await expect(app.status).toContainText('Moves: 0');
    await touch(
      page,
      PATH.map((cell) => at(cell)),
    );
    await expect(app.status).toHaveText(`Solved in ${PATH.length - 1} moves`);
    await expect(app.role('button', 'Replay my walk')).toBeInViewport({ ratio: 1 });
  });
});
