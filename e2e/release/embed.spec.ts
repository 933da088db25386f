/** `embed=1`, in a course page of another origin. */
import AxeBuilder from '@axe-core/playwright';
import { generate, solve, write } from 'clew-maze';
import { deflateSync } from 'node:zlib';
import { expect, test } from '../support/app.js';
import { hostSite } from '../support/site.js';

const LINK = '#rows=8&cols=12&seed=7';
const MAZE = generate({ rows: 8, cols: 12, seed: 7 });
const SOLVED = `Solved in ${solve(MAZE).path.length - 1} moves`;

function forbidStorage() {
  window.touched = [];
  const forbid = (owner, names) => {
    for (const name of names)
      Object.defineProperty(owner, name, {
        get() {
          window.touched.push(name);
          throw new Error(`${name} is forbidden`);
        },
      });
  };
  forbid(window, ['indexedDB', 'localStorage', 'sessionStorage', 'caches', 'BroadcastChannel']);
  forbid(navigator, ['locks', 'storage', 'serviceWorker']);
  forbid(document, ['cookie']);
  forbid(history, ['pushState', 'replaceState']);
}

test('the code from Share puts a steppable search in another site’s page, and touches nothing', async ({
  app,
  browser,
}) => {
  await app.start(`${LINK}&solver=bfs&step=5`);
  await app.press('Share');
  await app.press('Copy embed code');
  await expect(app.text(/works only on this computer/)).toBeVisible();
  const code = await app.role('textbox', 'Embed code').inputValue();

  const course = await hostSite();
  course.intercept = (_, response) =>
    response.writeHead(200, { 'Content-Type': 'text/html; charset=utf-8' }).end(code);
  const context = await browser.newContext();
  const page = await context.newPage();
  await page.addInitScript(forbidStorage);
  await page.goto(course.url);
  const entries = await page.evaluate(() => history.length);
  const frame = page.frameLocator('iframe[title="8 × 12 maze · Clew"]');
  await expect(frame.getByRole('slider', { name: 'Timeline' })).toHaveValue('5');
  await expect(
    frame
      .getByRole('list', { name: /^Queue/ })
      .getByRole('listitem')
      .first(),
  ).toBeVisible();
  await frame.getByRole('button', { name: 'Step forward' }).click();
  await page.keyboard.press('ArrowRight');
  const link = frame.getByRole('link', { name: 'Open in Clew' });
  await expect(link).toHaveAttribute('href', /step=7$/);
  await frame.getByRole('button', { name: 'Skip to end' }).click();
  await expect(frame.getByRole('status')).toHaveText(SOLVED);

  const [tab] = await Promise.all([context.waitForEvent('page'), link.click()]);
  await expect(tab.getByRole('status')).toContainText(SOLVED);
  await expect(tab.getByRole('link', { name: 'Library' })).toBeVisible();
  expect(await page.frames()[1].evaluate(() => window.touched)).toEqual([]);
  expect(await page.evaluate(() => history.length)).toBe(entries);
  await context.close();
  course.stop();
});

test('the code escapes a maze’s name, and takes the address that students use', async ({ app, page }) => {
  const name = '"><b>&amp;';
  await app.start(`#maze=${deflateSync(write({ ...MAZE, recipe: undefined, name })).toString('base64url')}`);
  await app.press('Share');
  await app.press('Copy embed code');
  await app.role('textbox', 'The address where your students open Clew').fill('example.edu/clew');
  await expect(app.text(/works only on this computer/)).toHaveCount(0);
  const code = await app.role('textbox', 'Embed code').inputValue();
  const attribute = (own) => new RegExp(` ${own}="([^"<>]*)" `).exec(code)[1];
  const decoded = (text) =>
    page.evaluate((own) => new DOMParser().parseFromString(own, 'text/html').body.textContent, text);
  expect(await decoded(attribute('title'))).toBe(`${name} · Clew`);
  expect(await decoded(attribute('src'))).toMatch(/^https:\/\/example\.edu\/clew\/#maze=.*&embed=1$/);
});

test('every kind of link fits 480 × 360, and one without a sound maze says so', async ({ app, page }) => {
  await page.setViewportSize({ width: 480, height: 360 });
  await page.addInitScript(forbidStorage);
  const packed = `#maze=${deflateSync(write({ ...MAZE, name: 'Packed' })).toString('base64url')}`;
  for (const [hash, said] of [
    [`${LINK}&overlays=heat,distance`, 'Play shows how it was built.'],
    [`${packed}&solver=dfs&step=end&view=practice`, SOLVED],
    [`${LINK}&generator=prim&step=20`, /\(\d+, ?\d+\)/],
    [`${LINK}&solver=astar&compare=dfs&step=end`, new RegExp(`${SOLVED}[^]*${SOLVED}`)],
  ]) {
    await app.visit(`${hash}&embed=1`);
    await expect(app.status).toHaveText(said);
    for (const part of [
      app.maze,
      app.timeline,
      app.role('combobox', 'Speed'),
      app.role('link', 'Open in Clew'),
    ])
      await expect(part).toBeInViewport({ ratio: 1 });
    expect((await app.maze.boundingBox()).height).toBeGreaterThan(160);
    expect(await page.evaluate(() => window.touched)).toEqual([]);
  }
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);

  for (const [hash, said] of [
    ['#rows=8&seed=7', /cols/],
    ['#solver=bfs', /holds no maze/],
    ['#maze=AAAA', /damaged/],
  ]) {
    await app.visit(`${hash}&embed=1`);
    await expect(page.getByRole('alert')).toHaveText(said);
    await expect(app.maze).toHaveCount(0);
  }
});
