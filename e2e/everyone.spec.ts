import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from './support/app.js';
import { tour } from './support/screens.js';

for (const [colorScheme, viewport] of [
  ['light', { width: 1366, height: 768 }],
  ['dark', { width: 390, height: 800 }],
]) {
  test(`axe finds nothing on any screen or dialog: ${colorScheme}, ${viewport.width} wide${colorScheme === 'dark' ? ' @slow' : ''}`, async ({
    app,
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(viewport);
    await tour(app, async (screen) => {
      const { violations } = await new AxeBuilder({ page })
        .setLegacyMode()
        .options({ rules: { 'target-size': { enabled: true } } })
        .analyze();
      expect
        .soft(
          violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} ${target}`)),
          screen,
        )
        .toEqual([]);
    });
  });
}

// 320 pixels is what a 1280-pixel window has left at 400% zoom.
test('no screen scrolls sideways when zoomed', async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 400 });
  await tour(app, async (screen) =>
    expect
      .soft(
        await page
          .getByRole('main', { includeHidden: true })
          .evaluate((main) => Math.max(main.scrollWidth, document.documentElement.scrollWidth)),
        screen,
      )
      .toBeLessThanOrEqual(320),
  );
});

test('the keyboard alone solves a maze and explores it, and each step is announced', async ({
  app,
  page,
}) => {
  await app.start();
  await app.import('#####\n#A.B#\n#.###\n#####');
  const tabTo = async (control) => {
    for (
      let presses = 0;
      presses < 40 && !(await control.evaluate((element) => element.matches(':focus')));
      presses++
    ) {
      await page.keyboard.press('Tab');
    }
    await expect(control).toBeFocused();
  };
  await tabTo(app.role('button', 'Solve'));
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/solver=bfs/);
  for (const key of ['Home', 'ArrowRight']) await page.keyboard.press(key);
  await expect(app.status).toHaveText('(1,1) is marked, and starts the queue.');
  await page.keyboard.press('End');
  await expect(app.status).toContainText('Solved in 2 moves');

  await tabTo(app.maze);
  const heard = page.locator('clew-canvas [aria-live]');
  await page.keyboard.press('ArrowRight');
  await expect(heard).toHaveText('Row 1, column 1. The start. Open: right, down. Done. On the thread.');
  await page.keyboard.press('ArrowUp');
  await expect(heard).toHaveText('Row 0, column 1. A block.');
});

test('with reduced motion nothing is animated unless the user asks', async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await app.start();
  await expect(app.role('combobox', 'Speed')).toHaveValue('instant');
});

test('the maze follows forced colours', async ({ app, page }) => {
  await app.start('#rows=8&cols=9&seed=3');
  const at = await app.locator({ rows: 8, cols: 9 });
  await page.emulateMedia({ forcedColors: 'active' });
  await expect.poll(() => app.colourAt(at(30))).toBe('#ffffff');
});

test.describe('a browser set to Taiwanese Chinese', () => {
  test.use({ locale: 'zh-TW' });

  test('gets Traditional Chinese, in errors too, and can switch', async ({ app, page }) => {
    await app.visit('#seed=x');
    await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hant');
    await expect(page.getByRole('alert')).toContainText('連結');
    await app.visit('#view=help');
    await page.locator('#language').selectOption('zh-Hans');
    await expect(app.role('link', '迷宫库')).toBeVisible();
    await page.reload();
    await page.locator('#language').selectOption('en');
    await expect(app.role('link', 'Library')).toBeVisible();
  });
});
