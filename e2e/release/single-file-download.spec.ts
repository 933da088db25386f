/** Apart from single-file.spec.ts, which also runs in Firefox: its driver reports no downloads. */
import { readFileSync } from 'node:fs';
import { expect, test } from '../support/app.js';

const FILE = new URL('../../dist/clew.html', import.meta.url);

test('Help offers the file, which is not in the precache and so needs a connection', async ({
  app,
  site,
}) => {
  expect(readFileSync(`${site.folder}/sw.js`, 'utf8')).not.toContain('clew.html');
  await app.start('#view=help');
  const { name, bytes } = await app.download(() => app.press('Download clew.html'));
  expect(name).toBe('clew.html');
  expect(bytes.equals(readFileSync(FILE))).toBe(true);

  site.intercept = (_, response) => response.end(readFileSync(`${site.folder}/index.html`));
  await app.press('Download clew.html');
  await expect(app.text(/has no copy of clew.html/)).toBeVisible();
  site.stop();
  await app.press('Download clew.html');
  await expect(app.text(/needs a connection/)).toBeVisible();
});
