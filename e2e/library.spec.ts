import { generate, read, write } from 'clew-maze';
import { App, expect, test } from './support/app.js';
import { besideTheApp, dumpDatabase, loadDatabase, recordsOf, restore } from './support/database.js';

const named = (name, seed = 1, side = 6) => write({ ...generate({ rows: side, cols: side, seed }), name });
const titles = (app, section = 'Kept') => app.role('region', section).locator('strong');
const act = (app, title, action) =>
  app.card(title).getByRole('button', { name: action, exact: true }).click();

async function stock(app, ...names) {
  await app.start('#rows=5&cols=5&seed=1');
  await app.offer(
    Object.fromEntries(names.map((name, index) => [`${index}.maze`, named(name, index, 6 + index)])),
  );
  await app.press('Import');
  await expect(titles(app)).toHaveCount(names.length);
}

async function rename(app, from, to) {
  await act(app, from, 'Rename');
  await app.role('textbox', 'Name').fill(to);
  await app.press('Save');
}

test('rename, duplicate, search, sort, and delete with undo', async ({ app }) => {
  await stock(app, 'pear', 'apple');
  await rename(app, 'pear', 'quince');
  await act(app, 'apple', 'Duplicate');
  await act(app, 'apple (copy)', 'Duplicate');
  await app.choose('Sort', 'name');
  await expect(titles(app)).toHaveText(['apple', 'apple (copy)', 'apple (copy) 2', 'quince']);
  await app.role('textbox', 'Find a maze').fill('QUI');
  await expect(titles(app)).toHaveText(['quince']);
  await app.role('textbox', 'Find a maze').fill('');

  for (const title of ['quince', 'apple']) {
    await act(app, title, 'Delete');
    await expect(app.text(`Deleted “${title}”. Undo`)).toBeVisible();
  }
  await expect(titles(app)).toHaveText(['apple (copy)', 'apple (copy) 2']);
  await app.press('Undo');
  await app.press('Undo');
  const { text } = await app.download(() => act(app, 'quince', 'Download'));
  expect(text).toBe(named('quince', 0));
  await expect(app.text(/Clew uses [\d.]+ kB/)).toBeVisible();
});

test('a backup restores in another browser, also when it is chosen in Open', async ({
  app,
  browser,
  site,
}) => {
  await stock(app, 'one', 'two');
  const { bytes } = await app.download(() => app.press('Back up'));
  const other = await new App(await browser.newPage(), site).start();
  await other.offer({ 'backup.jsonl': bytes });
  await other.dialog.getByRole('button', { name: 'Restore' }).click();
  await expect(other.text('Restored: 3. Already here: 0.')).toBeVisible();
  expect((await other.download(() => act(other, 'two', 'Download'))).text).toBe(named('two', 1, 7));
  await other.page.close();
});

test('a library of 2,000 mazes is listed without reading a single text', async ({ app, page }) => {
  await app.start('#rows=5&cols=5&seed=1');
  const dump = await dumpDatabase(page);
  const [[[, summary]], [[, text]]] = ['summaries', 'texts'].map((store) => recordsOf(dump, store));
  for (let index = 0; index < 2000; index++) {
    recordsOf(dump, 'summaries').push([
      `m${index}`,
      { ...summary, id: `m${index}`, name: `maze ${index}`, kept: true },
    ]);
    recordsOf(dump, 'texts').push([[`m${index}`, 0], text]);
  }
  await loadDatabase(page, dump);
  await page.evaluate(() => {
    const { getAll } = IDBObjectStore.prototype;
    window.storesRead = [];
    IDBObjectStore.prototype.getAll = function (...args) {
      window.storesRead.push(this.name);
      return getAll.apply(this, args);
    };
  });
  await app.go('Library');
  await expect(app.role('heading', 'Kept · 2,000')).toBeVisible();
  await expect(titles(app)).toHaveCount(36);
  await app.role('textbox', 'Find a maze').fill('maze 1999');
  await expect(titles(app)).toHaveText(['maze 1999']);
  expect(await page.evaluate(() => window.storesRead.toSorted())).toEqual(['documents', 'summaries']);
});

async function expectToWorkUnsaved(app, reason) {
  await expect(app.page.getByRole('alert')).toContainText(`This maze is not saved. ${reason}`);
  await expect(app.text('Saved')).toHaveCount(0);
  const { text } = await app.download(() => app.press('Download the file'));
  expect(read(text).maze.walls).toEqual(generate({ rows: 200, cols: 200, seed: 1 }).walls);
  await app.solve();
  await expect(app.status).toContainText('Solved in');
}
const LARGER = '#rows=200&cols=200&seed=1';

test('with storage full, the app works, says so, offers the file, and saves once there is room', async ({
  app,
  page,
  site,
  context,
}) => {
  const session = await context.newCDPSession(page);
  await session.send('Storage.overrideQuotaForOrigin', { origin: site.origin, quotaSize: 1000 });
  await app.visit(LARGER);
  await expectToWorkUnsaved(app, 'This browser’s storage is full.');
  await session.send('Storage.overrideQuotaForOrigin', { origin: site.origin });
  await app.press('Not saved');
  await app.saved();
});

test('with storage refused, the app works and says so', async ({ app, page }) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException('Access is denied.', 'SecurityError');
    };
    for (const name of ['indexedDB', 'localStorage']) Object.defineProperty(window, name, { get: refuse });
  });
  await app.visit(LARGER);
  await expectToWorkUnsaved(app, 'This browser’s storage is not available.');
});

test('a newer Clew can upgrade the database, and its data is then refused and left alone', async ({
  app,
  page,
  newTab,
}) => {
  await app.start();
  const newer = await newTab();
  await besideTheApp(newer);
  await loadDatabase(newer.page, { version: 3, stores: [] });
  const before = await dumpDatabase(newer.page);
  await page.bringToFront();
  await app.visit(LARGER);
  await expectToWorkUnsaved(app, 'The library was written by a newer Clew');
  expect(await dumpDatabase(newer.page)).toEqual(before);
});

test('a tab closed during a save leaves the library whole', async ({ app, page, newTab }) => {
  await stock(app, 'one', 'two');
  const before = await dumpDatabase(page);
  const closing = await (await newTab()).start();
  // Holds the transaction open after the summary and the text's first part are written.
  await closing.page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      const spin = () => (this.count().onsuccess = spin);
      const request = put.apply(this, args);
      if (this.name === 'texts') request.addEventListener('success', () => (spin(), (window.midSave = true)));
      return request;
    };
  });
  await closing.generate(30, 30);
  await closing.page.waitForFunction(() => window.midSave);
  await expect(closing.text('Saving…')).toBeVisible();
  await closing.page.close();
  expect(await dumpDatabase(page)).toEqual(before);
});

test('two tabs see each other’s changes, and overwrite none @slow', async ({ app, newTab }) => {
  await stock(app, 'shared', 'other');
  const second = await (await newTab()).start('#view=library');
  await act(second, 'shared', 'Rename');
  await rename(app, 'shared', 'mine');
  await expect(titles(second)).toHaveText(['mine', 'other']);
  await second.role('textbox', 'Name').fill('theirs');
  await second.press('Save');
  await expect(second.page.getByRole('alert')).toContainText('Another tab renamed this maze to “mine”');

  for (const [tab, key] of [
    [app, 'Shift+ArrowDown'],
    [second, 'Shift+ArrowUp'],
  ]) {
    await tab.card('other').getByRole('button', { name: 'other' }).click();
    await tab.go('Edit');
    for (const press of ['ArrowDown', 'ArrowDown', key]) await tab.maze.press(press);
    await tab.saved();
  }
  await app.go('Library');
  await expect(titles(app)).toHaveText(['other (edited) 2', 'other (edited)', 'mine', 'other']);
});

test('a damaged record does not take the list down, and its text can be exported', async ({ app, page }) => {
  await stock(app, 'sound', 'bad text', 'bad summary');
  const dump = await dumpDatabase(page);
  const summaryNamed = (name) => recordsOf(dump, 'summaries').find(([, summary]) => summary.name === name);
  const cut = recordsOf(dump, 'texts').find(([[id]]) => id === summaryNamed('bad text')[0]);
  cut[1] = cut[1].slice(0, -15);
  Object.assign(summaryNamed('bad summary')[1], { thumbnail: null, name: 7 });
  await loadDatabase(page, dump);
  await page.reload();

  await expect(titles(app)).toHaveText(['bad text', 'sound']);
  await app.card('bad text').getByRole('button', { name: 'bad text' }).click();
  await expect(page.getByRole('alert')).toContainText(/^Line \d+/);
  expect((await app.download(() => act(app, 'bad text', 'Download'))).text).toBe(cut[1]);
  const damaged = app.role('group', 'Damaged record').getByRole('button', { name: 'Download' });
  expect((await app.download(() => damaged.click())).text).toBe(named('bad summary', 2, 8));
});

test('a double click deletes one maze, and makes one copy', async ({ app, page }) => {
  await stock(app, 'one', 'two', 'three');
  await app.choose('Sort', 'name');
  await app.card('one').getByRole('button', { name: 'Delete' }).click();
  await expect(titles(app)).toHaveText(['three', 'two']);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await app.card('two').getByRole('button', { name: 'Duplicate' }).dblclick();
  await expect(titles(app)).toHaveText(['three', 'two', 'two (copy)']);
});

test('a problem’s notice goes once the user has gone on', async ({ app, page }) => {
  await app.visit('#seed=x');
  await expect(page.getByRole('alert')).toContainText('This link is damaged');
  await app.import(named('mine'));
  await expect(page.getByRole('alert')).toHaveCount(0);
  await app.go('Library');
  await restore(app, Buffer.from('prose'));
  await expect(page.getByRole('alert')).toContainText('not a Clew backup');
  await restore(app, (await app.download(() => app.press('Back up'))).bytes);
  await expect(app.text(/Already here: 1/)).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
});
