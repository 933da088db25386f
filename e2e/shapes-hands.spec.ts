import { generate, solve } from 'clew-maze';
import { expect, test } from './support/app.js';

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
