/** Writing, opening and keeping a program in Check. */
import { App, expect, test } from '../support/app.js';
import { restore } from '../support/database.js';

const editorOf = (app) => app.role('textbox', 'Program');
const errorLine = (app) => app.page.locator('.error-line');

async function openEditor(app, language) {
  await app.start('#view=check');
  await app.role('tab', 'Run it here').click();
  await app.choose('Program language', language);
  return editorOf(app);
}

async function dropOn(target, name, content) {
  const dataTransfer = await target.page().evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.content], file.name));
      return transfer;
    },
    { name, content },
  );
  await target.dispatchEvent('drop', { dataTransfer });
}

test('code is saved as it is typed, and a backup carries it to another browser', async ({
  app,
  page,
  browser,
  site,
}) => {
  const editor = await openEditor(app, 'javascript');
  await expect(editor).toContainText('const DIRECTIONS');
  await editor.fill('// mine');
  await page.keyboard.type(' and more');
  await page.reload();
  await expect(editor).toHaveText('// mine and more');
  await app.choose('Program language', 'python');
  await expect(editor).toContainText('import sys');

  await app.go('Library');
  const { bytes } = await app.download(() => app.press('Back up'));
  const elsewhere = await new App(await browser.newPage(), site).start('#view=library');
  await restore(elsewhere, bytes);
  await expect(elsewhere.text(/Restored: 2/)).toBeVisible();
  await elsewhere.go('Check');
  await elsewhere.role('tab', 'Run it here').click();
  await expect(editorOf(elsewhere)).toHaveText('// mine and more');
  await elsewhere.page.close();
});

test('a dropped program opens without running, and what it replaces can be had back', async ({
  app,
  page,
}) => {
  await app.start('#view=check');
  await dropOn(page.getByRole('main'), 'first.js', 'first()\r\n');
  const editor = editorOf(app);
  await expect(editor).toHaveText('first()');
  await expect(app.role('combobox', 'Program language')).toHaveValue('javascript');
  await dropOn(editor, 'second.js', 'second()');
  await expect(editor).toHaveText('second()');
  await dropOn(editor, 'huge.js', 'x'.repeat(200_001));
  await expect(app.text(/too large for a program/)).toBeVisible();
  await expect(page.locator('iframe')).toHaveCount(0);

  await app.choose('Other versions', 'starter');
  await expect(editor).toContainText('const DIRECTIONS');
  await editor.press('ControlOrMeta+z');
  await expect(editor).toHaveText('second()');
  await page.reload();
  await app.choose('Other versions', { index: 2 });
  await expect(editor).toHaveText('first()');
});

test('Tab indents, Escape and Tab leaves, and a paste stays in the editor', async ({ app, page }) => {
  const editor = await openEditor(app, 'python');
  // Reopened, a long program has its last lines off the screen, and they must go too.
  await editor.fill('# old\n'.repeat(200));
  await page.reload();
  await editor.fill('pass');
  await editor.press('Tab');
  await editor.evaluate((element) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', '\n#####\n#A.B#\n#####');
    element.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, composed: true, cancelable: true }),
    );
  });
  await expect
    .poll(() => editor.locator('.cm-line').allTextContents())
    .toEqual(['    pass', '#####', '#A.B#', '#####']);
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  await expect(app.role('button', 'Open a file')).toBeFocused();
  await expect(app.dialog).toHaveCount(0);
});

test('an error is shown at its line until the code changes, and Stop ends an endless loop', async ({
  app,
}) => {
  const editor = await openEditor(app, 'javascript');
  await editor.fill(`${'\n'.repeat(150)}missing();${'\n'.repeat(150)}`);
  await editor.press('ControlOrMeta+Enter');
  await expect(errorLine(app)).toHaveText('missing();');
  await expect(errorLine(app)).toBeInViewport();
  await editor.fill('for (;;);');
  await expect(editor).toHaveText('for (;;);');
  await expect(errorLine(app)).toHaveCount(0);

  await app.press('Run tests');
  await expect(app.page.locator('iframe')).toHaveCount(1);
  await app.press('Stop');
  await expect(app.role('button', 'Run tests')).toBeVisible();
  await expect(app.page.locator('iframe')).toHaveCount(0);
});
