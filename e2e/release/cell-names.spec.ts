import { generate, solve } from 'clew-maze';
import { expect, test } from '../support/app.js';

const LINK = '#rows=10&cols=10&seed=3';
const MAZE = generate({ rows: 10, cols: 10, seed: 3 });
const xy = (cell) => `${cell % 10},${9 - Math.floor(cell / 10)}`;
const upwards = (pair) => pair.replace(/(\d+),(\d+)/g, (_, row, col) => xy(row * 10 + Number(col)));

/** The label of the top row. */
const topLabel = async (app) => {
  const labels = (await app.writing()).filter(({ text }) => /^\d+$/.test(text));
  const left = Math.min(...labels.map(({ x }) => x));
  return labels.find(({ x }) => x === left)?.text;
};

test('a building’s sentence, stack and picture follow the chosen textbook', async ({ app, page }) => {
  await app.start(`${LINK}&step=6`);
  const stack = page.locator('clew-structure li');
  await expect(app.status).toContainText(/\(\d,\d\)/);
  const [sentence, entries] = [await app.status.innerText(), await stack.allInnerTexts()];
  await app.choose('Textbook', 'cs188');
  await expect(app.status).toHaveText(upwards(sentence));
  await expect(stack).toHaveText(entries.map(upwards));
  await expect.poll(() => topLabel(app)).toBe('9');

  await app.press('Export');
  await app.choose('Format', 'svg');
  await app.choose('Show', 'step');
  const { text } = await app.download(() => app.press('Download'));
  expect([...text.matchAll(/>(\d)<\/text>/g)].map(([, digit]) => digit).join('')).toBe(
    '01234567899876543210',
  );
});

test('Share, Edit, Play and Check spell cells as the axes do', async ({ app, page }) => {
  await app.start(`${LINK}&textbook=cs188&solver=bfs&step=end`);
  await expect(app.status).toContainText('Solved');
  await app.press('Share');
  await expect(app.dialog).toContainText('Cells are (x, y) from 0, y upwards.');
  await app.press('Copy the path');
  const { path } = solve(MAZE);
  await expect(app.role('textbox', 'The search as text')).toHaveValue(
    Array.from(path, (cell) => `(${xy(cell)})`).join(' '),
  );
  await app.press('Done');

  const atStart = `x ${xy(MAZE.start).replace(',', ', y ')}. The start.`;
  await app.go('Edit');
  await expect(app.role('button', 'Undo')).toBeVisible();
  await expect.poll(() => topLabel(app)).toBe('9');
  await app.maze.press('ArrowDown');
  await expect(page.locator('clew-canvas [aria-live]')).toContainText(atStart);
  await app.go('Play');
  await expect(app.status).toContainText(atStart);

  await app.go('Check');
  const moves = Array.from(
    path.subarray(1, 5),
    (cell, at) => 'UDLR'[[-10, 10, -1, 1].indexOf(cell - path[at])],
  );
  await app.role('textbox', 'Answer').fill(moves.join(' '));
  await expect(app.status).toContainText(`The path ends at (${xy(path[4])})`);
  await expect.poll(() => topLabel(app)).toBe('9');
});

test('Check’s note on assumed ends counts as the answer and the axes do', async ({ app }) => {
  await app.start(`${LINK}&textbook=cs188`);
  await app.import('0 0 0\n1 1 0\n0 0 0\n');
  await app.go('Check');
  await app.role('textbox', 'Answer').fill('R R D D');
  await expect(app.status).toContainText('Clew assumed (0,2) and (2,0)');
  await app.role('textbox', 'Answer').fill('(1,1) (1,2) (1,3) (2,3) (3,3)');
  await expect(app.status).toContainText('Clew assumed (1,1) and (3,3)');
  await expect.poll(() => topLabel(app)).toBe('1');
});
