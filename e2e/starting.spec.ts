/** Wherever Clew is opened, it works or says what to do. */
import { pathToFileURL } from 'node:url';
import { expect, test } from './support/app.js';
import { BUILT_SITE } from './support/site.js';

test('from a file, it says to use a server', async ({ page }) => {
  await page.goto(`${pathToFileURL(BUILT_SITE)}/index.html`);
  await expect(page.getByRole('alert')).toContainText('Clew cannot run from a file');
});

test('from a folder’s address without its slash, it opens the link', async ({ app, page, site }) => {
  const bare = site.url.slice(0, -1);
  site.intercept = (request) => void (site.origin + request.url === bare && (request.url += '/'));
  await page.goto(`${bare}#rows=4&cols=9&seed=1`);
  await expect(app.maze).toHaveAccessibleName('Maze, 4 × 9');
});

test('in a sandboxed frame, it says to open a tab', async ({ page, site }) => {
  site.intercept = (request, response) =>
    request.url === '/course' &&
    response
      .setHeader('Content-Type', 'text/html')
      .end(`<iframe sandbox="allow-scripts" src="${site.url}"></iframe>`);
  await page.goto(`${site.origin}/course`);
  await expect(page.frameLocator('iframe').getByRole('alert')).toContainText(
    `in a tab of its own: ${site.url}`,
  );
});

test('with its script missing, it says so', async ({ page, site }) => {
  site.intercept = (request, response) => request.url.endsWith('.js') && response.writeHead(404).end();
  await page.goto(site.url);
  await expect(page.getByRole('alert')).toContainText('Clew could not be loaded. Your library is safe.');
});
