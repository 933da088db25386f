import { allPaths, generate, solve } from 'clew-maze';
import { plainFrontierSearch, recursiveDfs } from '../worker/testing/reference.js';
import { expect, test } from './support/app.js';

const LINK = '#rows=6&cols=8&seed=5&loops=1';
const MAZE = generate({ rows: 6, cols: 8, seed: 5, loops: 1 });
const CS188 = { algorithm: 'bfs', order: 'UDRL', marking: 'pop', stop: 'taken' };

test('a textbook sets the search, is remembered, goes in links, and never into a link without it', async ({
  app,
  page,
}) => {
  await app.start(LINK);
  await app.choose('Textbook', 'cs188');
  await app.solve('bfs');
  await expect(app.status).toContainText(
    `Nodes expanded: ${plainFrontierSearch(MAZE, CS188).visited.length - 1}.`,
  );
  await expect(page).toHaveURL(/textbook=cs188/);
  await app.press('Python');
  await expect(page.locator('clew-code [aria-current]')).toHaveText('if is_goal(cell): return parent');

  await app.start(`${LINK}&solver=bfs&step=end`);
  await expect(app.role('combobox', 'Textbook')).toHaveValue('clew');
  await page.goto('about:blank');
  await app.start('#view=print');
  await app.choose('What to print', 'traces');
  await expect(app.role('combobox', 'Textbook')).toHaveValue('cs188');
  await expect(page.locator('.sheet').first()).toContainText(/Stop when B comes out.*Write cells as x,y/s);
  await app.choose('Textbook', 'cs50');
  await expect(page.locator('.sheet').first()).toContainText(/Write cells as row,column.*CS50/s);
  await app.go('Lab');
  await expect(app.role('combobox', 'Textbook')).toHaveValue('cs50');
});

test('Yan’s path is given as (i, j, d), and its trace as a table', async ({ app }) => {
  await app.start(`${LINK}&solver=dfs&textbook=yan&step=end`);
  const { path, states } = recursiveDfs(MAZE, 'RDLU');
  const triples = path
    .map(
      (cell, at) =>
        `(${[Math.floor(cell / 8) + 1, (cell % 8) + 1, [1, 8, -1, -8].indexOf(path[at + 1] - cell) + 1].filter(Boolean)})`,
    )
    .join(' ');
  await expect(app.status).toContainText(triples);
  await app.press('Export');
  await app.choose('Format', 'trace-md');
  await expect(app.dialog.getByRole('textbox')).toHaveValue(
    new RegExp(`\\| ${states.length} \\| in .*${triples.replace(/[()]/g, '\\$&')} \\|\\n$`),
  );
});

test('two variants of one solver race, and a change of rules runs the search again', async ({
  app,
  page,
}) => {
  await app.start(`${LINK}&solver=astar&step=end`);
  await app.text('Rules').click();
  await app.choose('Diagonals', 'clear');
  await expect(app.status).toContainText(
    `Cost: ${+solve(MAZE, { algorithm: 'dijkstra', diagonals: 'clear' }).cost.toFixed(2)}.`,
  );
  await app.choose('Heuristic', 'manhattan');
  await expect(page.locator('clew-code')).toContainText('no longer promises');
  await app.choose('Compare with', 'astar');
  await expect(page).toHaveURL(/compare=astar.*compare-weight=2/);
  await expect(page.getByRole('rowheader')).toHaveText([/Weight of h: 1/, /Weight of h: 2/]);
});

test('Check demands the chosen textbook, or any variant', async ({ app }) => {
  await app.start(`${LINK}&textbook=yan&view=check`);
  const cells = recursiveDfs(MAZE, 'LURD').visited.map((cell) => `(${Math.floor(cell / 8)},${cell % 8})`);
  await app.role('textbox', 'Answer').fill(`Visited: ${cells.join(' ')}`);
  await expect(app.status).toContainText('is out of turn');
  await app.choose('Textbook', 'any');
  await expect(app.status).toContainText('The order is valid');
});

test('Inspect counts all paths, and leafs through them', async ({ app, page }) => {
  const { paths } = allPaths(MAZE);
  await app.start(`${LINK}&view=inspect`);
  await app.press('Count the paths');
  await expect(page.locator('clew-all-paths')).toContainText(`Paths with no cell twice: ${paths.length}.`);
  await app.press('Previous path');
  await expect(page.locator('clew-all-paths')).toContainText(
    `Path ${paths.length}. Moves: ${paths.at(-1).length - 1}.`,
  );
});

test('in a race across a swamp, BFS is seen to lose', async ({ app, page }) => {
  await app.start();
  await app.import('costs\nA9B\n111\n');
  await app.choose('Solver', 'dijkstra');
  await app.choose('Compare with', 'bfs');
  await expect(page).toHaveURL(/compare=bfs/);
  await app.press('Skip to end');
  const figures = (name) => page.getByRole('row', { name }).getByRole('cell');
  await expect(figures(/Dijkstra/).nth(3)).toHaveText('4');
  await expect(figures(/BFS/).nth(3)).toHaveText('10');
});
