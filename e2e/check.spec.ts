import { execFileSync, spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, PHONE, test } from './support/app.js';

const BFS = `const [size, ...grid] = require('fs').readFileSync(0, 'utf8').trim().split('\\n');
const [rows, cols] = size.split(' ').map(Number);
const row = grid.findIndex((line) => line.includes('A'));
const queue = [[[row, grid[row].indexOf('A')]]];
const seen = new Set([String(queue[0][0])]);
let answer = 'no path';
while (queue.length > 0) {
  const path = queue.shift();
  const [r, c] = path.at(-1);
  console.log('visit', r, c);
  if (grid[r][c] === 'B') {
    answer = 'path ' + path.map((cell) => '(' + cell + ')').join(' ');
    break;
  }
  for (const [y, x] of [[r + 1, c], [r, c - 1], [r, c + 1], [r - 1, c]]) {
    if (y < 0 || y >= rows || x < 0 || x >= cols || grid[y][x] === '#' || seen.has(y + ',' + x)) continue;
    seen.add(y + ',' + x);
    queue.push([...path, [y, x]]);
  }
}
console.log(answer);`;
const SHORT_OF_THE_EDGE = BFS.replace('x >= cols', 'x >= cols - 1');
const WITH_A_STACK = BFS.replace('shift', 'pop');
const TITLE = 'Your search never enters the last column';

const queues = (app) => app.page.locator('clew-replay clew-structure').getByRole('list');

for (const [name, device] of [
  ['a laptop', {}],
  ['a phone', PHONE],
]) {
  test.describe(`on ${name}`, () => {
    test.use(device);

    test('a buggy BFS is replayed to where it goes wrong, and passes once it is mended', async ({ app }) => {
      await app.start();
      await app.go('Check');
      await app.role('tab', 'Run it here').click();
      await app.choose('Program language', 'javascript');
      await app.role('textbox', 'Program').fill(SHORT_OF_THE_EDGE);
      await app.press('Run tests');
      await expect(app.status).toContainText(TITLE);
      await expect(app.status).toContainText(
        /\d of 12 tests pass.*On this 1 × 2 maze it finds no path.*bounds check/s,
      );
      await expect(queues(app)).toHaveText(['', '0,1']);
      expect(await app.step()).toBe(1);

      await app.press('Outer wall: passes');
      await expect(app.text('They never part')).toBeVisible();
      await app.role('textbox', 'Program').fill(BFS);
      await expect(app.status).toContainText('before your last change');
      await app.press('Run tests');
      await expect(app.status).toContainText(
        /Your BFS is right on every test.*12 of 12 tests pass.*order DLRU/s,
      );
    });
  });
}

test.describe('pasting', () => {
  test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

  async function answer(app, program) {
    await expect(app.text(/^Copied/)).toBeVisible();
    const input = await app.page.evaluate(() => navigator.clipboard.readText());
    await app
      .role('textbox', 'Answer')
      .fill(execFileSync(process.execPath, ['-e', program], { input }).toString());
  }

  test('after a pass, the next maze exposes a fault at the edge', async ({ app, page }) => {
    await app.start('#rows=4&cols=5&seed=3&view=check');
    await app.press('Copy the maze');
    await answer(app, SHORT_OF_THE_EDGE);
    await expect(app.status).toContainText(/legal and shortest.*This is a breadth-first search/s);
    await page.getByRole('button', { name: /^Copy the next maze/ }).click();
    await expect(app.role('textbox', 'Answer')).toHaveValue('');
    await answer(app, SHORT_OF_THE_EDGE);
    await expect(app.status).toContainText(TITLE);
  });

  test('a stack is no BFS, and playing stops where the two part', async ({ app }) => {
    await app.start('#view=check');
    await app.import('A....\n.#...\n.....\n...#B');
    await app.choose('Search', 'bfs');
    await app.press('Copy the maze');
    await answer(app, WITH_A_STACK);
    await expect(app.status).toContainText('Your search uses a stack, where BFS needs a queue');
    await expect(queues(app).last().getByRole('listitem')).toHaveText(['1,0', '0,2']);
    expect(await app.step()).toBe(2);
    await app.timeline.press('Home');
    await app.press('Play');
    await expect(app.timeline).toHaveValue('2');
    await expect(app.role('button', 'Play')).toBeVisible();
  });
});

test('the command’s link replays the smallest maze, with its cause', async ({ app, page }) => {
  const command = fileURLToPath(new URL('../bin/clew-maze.js', import.meta.url));
  const flags = ['test', '--search', 'bfs', '--json', '--site', app.site.url];
  const { stdout } = spawnSync(process.execPath, [
    command,
    ...flags,
    '--',
    process.execPath,
    '-e',
    SHORT_OF_THE_EDGE,
  ]);
  const { link } = JSON.parse(stdout.toString()).findings[0];
  await page.goto(link);
  await expect(app.status).toContainText(TITLE);
  await expect(queues(app)).toHaveText(['', '0,1']);
  await app.saved();
  await page.reload();
  await expect(app.role('textbox', 'Answer')).toHaveValue('visit 0 0\nno path\n');

  await page.goto(link.slice(0, -5));
  await expect(app.text(/This link is damaged: its “run”/)).toBeVisible();
});
