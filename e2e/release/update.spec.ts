import { generate, read, write } from 'clew-maze';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sirv from 'sirv';
import { expect, test } from '../support/app.js';
import { BUILT_SITE } from '../support/site.js';

test.use({ serviceWorkers: 'allow' });
test.describe.configure({ mode: 'default' });

let nextBuild;
test.beforeAll(() => {
  nextBuild = mkdtempSync(join(tmpdir(), 'clew-next-'));
  const env = { ...process.env, CLEW_VERSION: '99.0.0' };
  execFileSync('npx', ['vite', 'build', '--logLevel', 'error', '--outDir', nextBuild], {
    cwd: new URL('../..', import.meta.url),
    env,
  });
});
test.afterAll(() => rmSync(nextBuild, { recursive: true }));

/** Has the browser look for an update, and returns the state in which the new service worker ends up. */
const checkForUpdate = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const { installing: worker } = await registration.update();
    await new Promise((resolve) => worker.addEventListener('statechange', resolve));
    return worker.state;
  });

test('an update is offered, and accepting it keeps the maze in both open tabs', async ({
  app,
  page,
  site,
  newTab,
}) => {
  await app.start();
  await app.offlineReady();
  // Too large for a link, so only the library can bring it back.
  await app.import(write({ ...generate({ rows: 250, cols: 260, seed: 1 }), recipe: undefined }));
  await app.saved();
  const other = await (await newTab()).start('#rows=12&cols=13&seed=4&solver=dfs&step=17');

  site.folder = nextBuild;
  expect(await checkForUpdate(page)).toBe('installed');
  for (const tab of [app, other]) await expect(tab.role('button', 'Update')).toBeVisible();
  await other.go('Help');
  await expect(other.text(/Version \d/)).not.toContainText('99.0.0');
  await other.page.goBack();
  await other.press('Step forward');

  await Promise.all([page.waitForEvent('load'), other.page.waitForEvent('load'), app.press('Update')]);
  await expect(app.maze).toHaveAccessibleName('Maze, 250 × 260');
  await expect(other.maze).toHaveAccessibleName('Maze, 12 × 13');
  await expect(other.timeline).toHaveValue('18');
  site.stop();
  for (const tab of [app, other]) {
    await tab.go('Help');
    await expect(tab.text(/Version 99\.0\.0/)).toBeVisible();
  }
});

const pageOf = (folder) => readFileSync(join(folder, 'index.html'), 'utf8');
const breakages = {
  'the connection drops': ['help-view', (response) => response.destroy()],
  'the host answers with its home page': ['help-view', (response) => response.end('<!doctype html>')],
  'the page is stale': ['index.html', (response) => response.end(pageOf(BUILT_SITE))],
  'the page is cut': ['index.html', (response) => response.end(pageOf(nextBuild).slice(0, -100))],
};
for (const [name, [file, answer]] of Object.entries(breakages)) {
  test(`an update in which ${name} leaves the old version working`, async ({ app, page, site }) => {
    await app.start();
    await app.offlineReady();
    site.folder = nextBuild;
    site.intercept = (request, response) => request.url.includes(file) && answer(response);
    expect(await checkForUpdate(page)).toBe('redundant');

    site.stop();
    await page.reload();
    await app.solve();
    await expect(app.status).toContainText('Solved in');
    await app.go('Help');
    await expect(app.text(/Version \d/)).not.toContainText('99.0.0');
    await expect(app.role('button', 'Update')).toHaveCount(0);
  });
}

test('a good update is offered after a broken one, and waits for a maze that could not be saved', async ({
  app,
  page,
  site,
}) => {
  await app.start();
  await app.offlineReady();
  site.folder = nextBuild;
  site.intercept = (request, response) => request.url.includes('help-view') && response.destroy();
  expect(await checkForUpdate(page)).toBe('redundant');
  site.intercept = undefined;
  expect(await checkForUpdate(page)).toBe('installed');

  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await app.import('#####\n#A.B#\n#####');
  await app.press('Update');
  await expect(app.text(/needs to reload. This maze is not saved/)).toBeVisible();
  const { text } = await app.download(() => app.press('Download the file'));
  expect(read(text).maze).toMatchObject({ rows: 3, cols: 5, start: 6, goals: [8] });
});

test('a page that the host has added to is accepted', async ({ app, page, site }) => {
  await app.start();
  await app.offlineReady();
  site.folder = nextBuild;
  site.intercept = (request, response) =>
    request.url.includes('index.html') &&
    response.end(`${pageOf(nextBuild).replace('</body>', '<p>Hosted</p></body>')}<!-- cached -->`);
  expect(await checkForUpdate(page)).toBe('installed');
});

test('a copy that had stored a broken page recovers with the next version, and keeps its library', async ({
  app,
  page,
  site,
}) => {
  await app.start();
  await app.offlineReady();
  await app.import('#####\n#A.B#\n#####', 'mine.txt');
  await app.saved();
  await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    const [key] = await cache.keys('index.html', { ignoreSearch: true });
    await cache.put(
      key,
      new Response('<!doctype html><title>Cl', { headers: { 'Content-Type': 'text/html' } }),
    );
  });
  await page.reload();
  await expect(page.locator('clew-app')).toHaveCount(0);
  site.folder = nextBuild;
  await page.evaluate(() => void navigator.serviceWorker.ready.then((registration) => registration.update()));
  await app.go('Library');
  await expect(app.card('mine')).toBeVisible();
});

test('a copy at the root leaves a copy in a sub-folder working offline', async ({ app, page, site }) => {
  await app.start();
  await app.offlineReady();
  const atRoot = sirv(BUILT_SITE, { dev: true });
  site.intercept = (request, response) =>
    !request.url.startsWith('/school') && (atRoot(request, response), true);
  await page.goto(`${site.origin}/`);
  await app.offlineReady();
  site.stop();
  await app.start('#rows=4&cols=9&seed=1');
  await expect(app.maze).toHaveAccessibleName('Maze, 4 × 9');
});
