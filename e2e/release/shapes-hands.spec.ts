import { generate, solve } from 'clew-maze';
import { geometryOf } from '../../src/render/geometry.js';
import { expect, PHONE, test } from '../support/app.js';

const linkTo = (grid) => `#grid=${grid}&rows=6&cols=6&generator=kruskal&seed=5`;
const mazeOn = (grid) => generate({ grid, rows: 6, cols: 6, algorithm: 'kruskal', seed: 5 });

for (const grid of ['hex', 'triangle', 'polar', 'weave'])
  test(`a ${grid} maze is walked by keyboard, on its hints alone`, async ({ app, page }) => {
    const moves = solve(mazeOn(grid)).path.length - 1;
    await app.start(linkTo(grid));
    await app.go('Play');
    for (let move = 0; move < moves; move++) {
      await expect(app.status).toContainText(`Moves: ${move}`);
      await page.keyboard.press('h');
      await expect(app.status).toContainText('Hint: go');
      const [, way] = /Hint: go (.*)\./.exec(await app.status.textContent());
      if (grid === 'hex' || grid === 'polar') {
        const button = page.getByRole('button', { name: new RegExp(`^\\d: ${way}$`) });
        await page.keyboard.press((await button.getAttribute('aria-label'))[0]);
      } else await page.keyboard.press(`Arrow${way[0].toUpperCase()}${way.split(' ')[0].slice(1)}`);
    }
    await expect(app.status).toContainText(`Solved in ${moves}`);
  });

async function startBlank(app, grid, kind) {
  await app.start('#rows=6&cols=6&seed=1');
  await app.go('Edit');
  await expect(app.role('button', kind)).toBeVisible();
  await app.choose('Shape', grid);
  await app.press(kind);
}

test('each of the six walls of a round maze’s centre has a key', async ({ app, page }) => {
  await startBlank(app, 'polar', 'All walls');
  await expect(app.maze).toHaveAccessibleName(/10-ring/);
  await app.maze.focus();
  for (let ring = 0; ring < 10; ring++) await page.keyboard.press('ArrowDown');
  await expect(app.text(/Ring 0, cell 0\. A goal\. Walled in\./)).toBeAttached();
  for (const digit of '123456') await page.keyboard.press(digit);
  await expect(app.text(/Open: up-right, right, down-right, down-left, left, up-left/)).toBeAttached();
});

test('a bridge is made by keyboard, and its walls then stay', async ({ app, page }) => {
  await startBlank(app, 'weave', 'Empty room');
  await app.press('Bridges');
  await app.maze.focus();
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowRight', 'Enter', 'Shift+ArrowUp'])
    await page.keyboard.press(key);
  await expect(app.status).toContainText('That wall belongs to a bridge');
  await page.keyboard.press('ArrowUp');
  await expect(app.text(/down through a tunnel/)).toBeAttached();
});

test('an outline painted on hexagons gets a maze', async ({ app, page }) => {
  await startBlank(app, 'hex', 'Empty room');
  await expect(app.text(/The keys 1 to 6/)).toBeVisible();
  await app.press('Blocks');
  await app.maze.click();
  await app.press('Build a maze in this outline');
  await app.press('Skip to end');
  await app.go('Inspect');
  await expect(app.status).toContainText('This maze is perfect');
  await expect(page.getByRole('main')).toContainText(/Open cells\s*99/);
});

/** Where a cell's middle is on the screen, going by where the canvas wrote A and B. */
async function middlesOf(app, maze) {
  await app.maze.scrollIntoViewIfNeeded();
  await expect.poll(async () => (await app.writing()).some(({ text }) => text === 'B')).toBe(true);
  const writing = await app.writing();
  const [a, b] = ['A', 'B'].map((letter) => writing.find(({ text }) => text === letter));
  const centre = (cell) => geometryOf(maze).centre(cell);
  const [from, to] = [maze.start, maze.goals[0]].map(centre);
  const scale = Math.hypot(b.x - a.x, b.y - a.y) / Math.hypot(to.x - from.x, to.y - from.y);
  const box = await app.maze.locator('canvas').boundingBox();
  return (cell) =>
    ['x', 'y'].map(
      (axis) => box[axis] + (a[axis] + (centre(cell)[axis] - from[axis]) * scale) / PHONE.deviceScaleFactor,
    );
}

test.describe('on a phone, offline', () => {
  test.use({ ...PHONE, serviceWorkers: 'allow' });

  for (const grid of ['hex', 'triangle', 'polar', 'weave'])
    test(`BFS is practised by touch on a ${grid} maze, which exports as a picture`, async ({
      app,
      page,
      site,
    }) => {
      const maze = generate({ grid, rows: 4, cols: 5, algorithm: 'kruskal', seed: 2026 });
      await app.start();
      await app.offlineReady();
      site.stop();
      await app.visit(`#grid=${grid}&rows=4&cols=5&generator=kruskal&seed=2026&solver=bfs&view=practice`);
      await expect(app.maze).toHaveAccessibleName(/4-ring|4 × 5/);
      await expect(app.status).toContainText('Which cell is marked next?');
      const at = await middlesOf(app, maze);
      const rest = solve(maze, { algorithm: 'bfs' }).visited.slice(1);
      for (const cell of rest) await page.touchscreen.tap(...at(cell));
      await expect(app.status).toContainText(`Score: ${rest.length} of ${rest.length}`);

      await app.press('Export');
      await app.choose('Format', 'png');
      expect((await app.download(() => app.press('Download'))).bytes.toString('latin1', 1, 4)).toBe('PNG');
    });
});
