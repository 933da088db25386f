import { chromium } from '@playwright/test';
import { generate, write } from 'clew-maze';
import { writeFile } from 'node:fs/promises';
import { findBrowser } from '../browsers.js';
import { App, expect, test } from '../support/app.js';
import { tour } from '../support/screens.js';

test.use({ serviceWorkers: 'allow' });

test('after one visit, every screen and language opens for the first time with the server stopped', async ({
  app,
  page,
  site,
}) => {
  await app.start();
  await expect(app.text('Works offline')).toBeVisible();
  site.stop();
  await page.goto(`${site.url}?from=a-course-page#view=help`);
  await expect(app.text('This copy works without a network.')).toBeVisible();
  await page.locator('#language').selectOption('zh-Hant');
  await expect(app.role('link', '迷宮庫')).toBeVisible();
  await page.locator('#language').selectOption('zh-Hans');
  await expect(app.role('link', '迷宫库')).toBeVisible();
  await tour(app, async (screen) => {
    await expect(page.locator('clew-notices [role=alert]'), screen).toHaveCount(0);
  });
});

test('Chromium can install it, and the installed app opens a .maze file', async ({
  site,
  launchOptions,
}, info) => {
  const context = await chromium.launchPersistentContext(info.outputPath('profile'), {
    ...launchOptions,
    executablePath: findBrowser('chromium'),
    locale: 'en-GB',
  });
  try {
    const app = await new App(context.pages()[0], site).start();
    await app.offlineReady();
    const session = await context.newCDPSession(app.page);
    expect(await session.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });

    const file = info.outputPath('from-desktop.maze');
    await writeFile(file, write(generate({ rows: 4, cols: 9 })));
    await session.send('PWA.install', { manifestId: site.url, installUrlOrBundleUrl: site.url });
    const [launched] = await Promise.all([
      context.waitForEvent('page'),
      session.send('PWA.launchFilesInApp', { manifestId: site.url, files: [file] }),
    ]);
    await expect(launched.getByRole('dialog')).toContainText('Clew file · 4 × 9');
  } finally {
    await context.close();
  }
});

test('where the browser offers to install, Help has a button that accepts', async ({ app, page }) => {
  await app.start('#view=help');
  await page.evaluate(() =>
    dispatchEvent(
      Object.assign(new Event('beforeinstallprompt'), { prompt: async () => (window.prompted = true) }),
    ),
  );
  await app.press('Install');
  expect(await page.evaluate(() => window.prompted)).toBe(true);
});
