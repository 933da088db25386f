import { expect, PHONE, test } from './support/app.js';

/** Under CS188, breadth-first search marks cells 2, 1 and 3 as they come out. */
async function reachThirdCell(app, press) {
  await app.start('#textbook=cs188');
  await app.import('S.\n..\n#G\n');
  await app.go('Practice');
  await expect(app.status).toContainText(/Which cell is marked next.*Its neighbours have not gone in yet/s);
  const at = await app.locator({ rows: 3, cols: 2 });
  for (const cell of [2, 1]) await press(...at(cell));
  return at(3);
}

test('a double click answers one question', async ({ app, page }) => {
  const point = await reachThirdCell(app, (x, y) => page.mouse.click(x, y));
  await page.mouse.dblclick(...point);
  await expect(app.status).toContainText('(1,1) has just been marked.');
  await app.press('Finish');
  await expect(app.status).toContainText(/Score: 3 of 4.*Not attempted: 1/s);
});

test('Dijkstra asks which cell is taken next, and a wrong pick is still explained after a reload', async ({
  app,
  page,
}) => {
  await app.start();
  await app.import('costs\nA9B\n111\n');
  await app.go('Practice');
  await app.choose('Solver', 'dijkstra');
  await expect(app.status).toContainText('Which cell is taken next?');
  const at = await app.locator({ rows: 2, cols: 3 });
  await page.mouse.click(...at(1));
  await expect(app.status).toContainText('The key of (0,1) is 9');
  await app.saved();
  await page.reload();
  await expect(app.status).toContainText('The key of (0,1) is 9');
  for (const cell of [3, 4, 5, 2]) await page.mouse.click(...at(cell));
  await expect(app.status).toContainText('Score: 3 of 4');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a double tap answers one question', async ({ app, page }) => {
    const [x, y] = await reachThirdCell(app, (...point) => page.touchscreen.tap(...point));
    const session = await page.context().newCDPSession(page);
    // The events carry their own times, so a slow machine changes nothing.
    const start = Date.now() / 1000;
    for (const [at, type] of ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'].entries()) {
      const touchPoints = type === 'touchStart' ? [{ x, y }] : [];
      await session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + at * 0.06 });
    }
    await app.press('Finish');
    await expect(app.status).toContainText(/Score: 3 of 4.*Not attempted: 1/s);
  });
});
