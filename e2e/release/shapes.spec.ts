import { checkVisitOrder, generate, read, solve, write } from 'clew-maze';
import { readFileSync } from 'node:fs';
import { expect, test } from '../support/app.js';

const solvedIn = (maze) => `Solved in ${solve(maze).path.length - 1} moves`;
const option = (app, name, value) => app.role('combobox', name).locator(`option[value="${value}"]`);
const openMaze = async (app) => read(await app.exported()).maze;

for (const grid of ['hex', 'triangle', 'polar', 'weave'])
  test(`a ${grid} maze is built, solved, reloaded and linked to`, async ({ app, page, newTab }) => {
    await app.start('#rows=10&cols=10&seed=1&diagonals=any&solver=bfs&step=end');
    await app.choose('Shape', grid);
    await expect(option(app, 'Generator', 'eller')).toBeDisabled();
    await app.press('Generate');
    await expect(page).toHaveURL(new RegExp(`grid=${grid}`));
    await app.solve();
    const maze = generate({ grid, rows: 10, cols: 10, seed: Number(/seed=(\d+)/.exec(page.url())[1]) });
    await expect(app.status).toContainText(solvedIn(maze));
    await expect(option(app, 'Solver', 'jps')).toBeDisabled();
    await expect(page).toHaveURL(/step=end/);
    await page.reload();
    await expect(app.role('combobox', 'Shape')).toHaveValue(grid);
    await expect(app.status).toContainText(solvedIn(maze));
    const embed = await (await newTab()).visit(`${new URL(page.url()).hash}&embed=1`);
    await expect(embed.status).toContainText(solvedIn(maze));
  });

test('a round maze opens from its text, is found in the library, and exports only as it can', async ({
  app,
}) => {
  const maze = generate({ grid: 'polar', rows: 6, seed: 2 });
  await app.start('#rows=10&cols=10&seed=1');
  await app.offer({ 'wheel.maze': write(maze) });
  await expect(app.dialog).toContainText('6-ring · Round');
  await app.press('Import');
  expect((await openMaze(app)).walls).toEqual(maze.walls);
  await app.press('Export');
  await expect(option(app, 'Format', 'tiles')).toBeDisabled();
  await app.choose('Format', 'svg');
  expect((await app.download(() => app.press('Download'))).text).toContain('<path');
  await app.press('Close');
  await app.go('Library');
  await app.page.getByLabel('Find a maze').fill('round');
  await expect(app.card('wheel')).toBeVisible();
  await expect(app.card('10 × 10 maze')).toHaveCount(0);
});

test('letters are bridged or dropped as chosen, and their link holds the outline', async ({
  app,
  page,
  browser,
}) => {
  await app.start('#rows=10&cols=10&seed=1');
  await app.press('Outline…');
  await app.choose('Outline from', 'letters');
  await app.dialog.getByRole('textbox').fill('HOI');
  await expect(app.dialog).toContainText('The outline is in 3 pieces');
  const cells = async () => Number(/([\d,]+) cells/.exec(await app.dialog.innerText())[1].replace(',', ''));
  const bridged = await cells();
  await app.role('radio', 'Keep the largest').check();
  await expect.poll(cells).toBeLessThan(bridged / 2);
  await app.role('radio', 'Bridge them (shaded)').check();
  await app.press('Build the maze');
  await expect(page).toHaveURL(/#maze=/);
  const maze = await openMaze(app);
  expect(maze.walls.filter((bits) => bits < 128)).toHaveLength(bridged);

  const stranger = await browser.newPage();
  await stranger.goto(`${page.url().split('&')[0]}&solver=bfs&step=end`);
  await expect(stranger.getByRole('status')).toContainText(solvedIn(maze));
  await stranger.close();
});

test('a picture gives an outline, and a huge or unreadable one is refused', async ({ app, page }) => {
  const icon = readFileSync('src/public/icon-192.png');
  const huge = Buffer.from(icon);
  for (const at of [16, 20]) huge.writeUInt32BE(30_000, at);
  const offer = async (buffer) => {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), app.press('Choose a picture…')]);
    await chooser.setFiles({ name: 'picture.png', mimeType: 'image/png', buffer });
  };
  await app.start('#rows=10&cols=10&seed=1');
  await app.press('Outline…');
  await app.choose('Outline from', 'picture');
  await offer(huge);
  await expect(app.dialog.getByRole('alert')).toContainText('30000 × 30000 pixels');
  await offer(Buffer.from('no picture'));
  await expect(app.dialog.getByRole('alert')).toContainText('cannot be read as a picture');
  await expect(app.role('button', 'Build the maze')).toBeDisabled();
  await offer(icon);
  await expect(app.role('slider', 'Threshold')).toBeVisible();
  await app.press('Build the maze');
  await expect(page).toHaveURL(/#maze=/);
});

test('a mixed set of hard puzzles says how to print it again, and its quick key explains its letters', async ({
  app,
  page,
}) => {
  await app.start('#rows=10&cols=10&seed=1&view=print');
  await app.choose('What to print', 'puzzles');
  await app.choose('Shape', 'mixed');
  await app.choose('Difficulty', 'hard');
  await app.role('checkbox', 'Quick key, one line a sheet').check();
  await expect(page.locator('.origin').first()).toContainText('Mixed shapes · 15 × 15 · Hard');
  await expect(page.locator('.quick caption')).toContainText('Hexagons');
  const paths = await page.locator('.quick td.cells').allTextContents();
  expect(paths[0]).toMatch(/^[URDL]+$/);
  expect(paths[1]).toMatch(/^[1-6]+$/);
  expect(paths[3]).toMatch(/^[IOoCA]+I$/);
});

test('an outline painted in pieces gets the same choice', async ({ app, page }) => {
  await app.start('#rows=10&cols=10&seed=1');
  await app.import('#########\n#A..#...#\n#...#...#\n#B..#...#\n#########');
  await app.go('Edit');
  await app.press('Build a maze in this outline');
  await expect(app.dialog).toContainText('The outline is in 2 pieces');
  await app.press('Build the maze');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Watch');
  await expect(app.text(/^5 × 9 · perfect · seed/)).toBeVisible();
  await app.press('Outline…');
  await expect(app.role('button', 'Heart')).toBeVisible();
});

for (const shape of ['square', 'hex', 'triangle'])
  test(`a long greeting on a ${shape} grid reads from A to B, and prints along the page`, async ({
    app,
    page,
  }) => {
    await app.start('#rows=10&cols=10&seed=1');
    await app.press('Outline…');
    await app.choose('Outline from', 'letters');
    await app.dialog.getByRole('combobox', { name: 'Shape' }).selectOption(shape);
    await app.dialog.getByRole('textbox').fill('Happy Birthday');
    await expect(app.dialog).toContainText(/in 1\d pieces/);
    await app.press('Build the maze');
    await expect(app.role('button', 'Another in this outline')).toBeVisible();
    const { cols, start, goals, walls } = await openMaze(app);
    expect(start % cols).toBeLessThan(cols / 10);
    expect(goals[0] % cols).toBeGreaterThan(cols * 0.9);

    await app.press('Another in this outline');
    await expect.poll(async () => (await openMaze(app)).walls).not.toEqual(walls);
    const blocks = (bytes) => bytes.map((bits) => bits >> 7);
    expect(blocks((await openMaze(app)).walls)).toEqual(blocks(walls));
    await app.go('Print');
    const { width, height } = await page
      .locator('.figure path')
      .last()
      .evaluate((path) => path.parentNode.getBoundingClientRect().toJSON());
    expect(height).toBeGreaterThan(3 * width);
  });

test('Check judges a path on hexagons, and no visit order', async ({ app }) => {
  const maze = generate({ grid: 'hex', rows: 6, cols: 6, seed: 4 });
  const spelt = (cells) => Array.from(cells, (cell) => `(${Math.floor(cell / 6)},${cell % 6})`).join(' ');
  const { path, visited } = solve(maze);
  expect(() => checkVisitOrder(maze, spelt(visited))).toThrow(/only on the square grid/);
  await app.start('#grid=hex&rows=6&cols=6&seed=4&view=check');
  await expect(app.text(/only a path is judged/)).toBeVisible();
  await app.role('textbox', 'Answer').fill(`visited: ${spelt(visited.toReversed())}\npath: ${spelt(path)}`);
  await expect(app.role('region', 'Verdict')).toHaveClass(/is-good/);
});
