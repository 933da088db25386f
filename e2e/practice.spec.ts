import { expect, PHONE, test } from './support/app.js';

/** Under CS188, breadth-first search adds cell 3 from cell 2 and then again from cell 1. */
async function reachRepeatedCell(app, press) {
  await app.start('#textbook=cs188');
  await app.import('S.\n..\n#G\n');
  await app.go('Practice');
  await expect(app.status).toContainText('Which cell goes in next?');
  const at = await app.locator({ rows: 3, cols: 2 });
  for (const cell of [2, 1]) await press(...at(cell));
  return at(3);
}

test('a double click answers one question, even where a cell goes in twice', async ({ app, page }) => {
  const point = await reachRepeatedCell(app, (x, y) => page.mouse.click(x, y));
  await page.mouse.dblclick(...point);
  await expect(app.status).toContainText('The search is at (1,2).');
  await page.mouse.click(...point);
  await app.press('Finish');
  await expect(app.status).toContainText('Score: 4 of 5');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a double tap answers one question', async ({ app, page }) => {
    const [x, y] = await reachRepeatedCell(app, (...point) => page.touchscreen.tap(...point));
    const session = await page.context().newCDPSession(page);
    // The events carry their own times, so a slow machine changes nothing.
    const start = Date.now() / 1000;
    for (const [at, type] of ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'].entries()) {
      const touchPoints = type === 'touchStart' ? [{ x, y }] : [];
      await session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + at * 0.06 });
    }
    await app.press('Finish');
    await expect(app.status).toContainText('Score: 3 of 5');
  });
});
