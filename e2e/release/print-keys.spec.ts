import { expect, test } from '../support/app.js';

async function printThis(app, text) {
  await app.start();
  await app.import(text);
  await app.go('Print');
  await app.choose('What to print', 'current');
  for (const box of await app.page.getByRole('checkbox', { name: /key/i }).all()) await box.check();
  await expect(app.status).toContainText('Pages: 3');
}

test('the quick key of a turned maze goes by the page, and both keys tell of other paths', async ({
  app,
  page,
}) => {
  await printThis(app, 'S.......\n#######.\n######..\n######G.\n');
  await expect(page.locator('.quick td.cells')).toHaveText(/^DDDDDDDLL(LU|UL)$/);
  await expect(page.locator('.quick')).toContainText('printed turned');
  for (const key of ['.key', '.quick'])
    await expect(page.locator(key)).toContainText('one of several shortest paths');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a maze with no path gets a warning', async ({ app, page }) => {
  await printThis(app, 'S.#.\n..#.\n..#G\n');
  await expect(page.getByRole('alert')).toContainText('No path leads from A to B');
  await expect(page.locator('.key')).not.toContainText('several');
});

test('A and B can be read on paper however small the cells are', async ({ app, page }) => {
  await app.start('#rows=90&cols=90&seed=1&view=print');
  await app.choose('What to print', 'current');
  await expect(app.status).toContainText('Pages');
  await page.emulateMedia({ media: 'print' });
  for (const letter of ['A', 'B']) {
    const millimetres = await page
      .locator('.sheet:not(.key) text', { hasText: letter })
      .last()
      .evaluate((text) => (text.getAttribute('font-size') * text.getScreenCTM().a * 25.4) / 96);
    expect(millimetres).toBeGreaterThan(3);
  }
});
