import { generate, read, solve, write } from 'clew-maze';
import { LIGHT } from '../src/render/palette.js';
import { recursiveDfs } from '../worker/testing/reference.js';
import { expect, PHONE, test, touch } from './support/app.js';

const SIZE = { rows: 3, cols: 3 };
const WITH_A_LOOP = `
+--+--+--+
|S       |
+  +  +  +
|     |  |
+--+  +--+
|      G |
+--+--+--+`;

test('a planted loop is marked, mended in the editor, and the maze is then perfect', async ({
  app,
  page,
}) => {
  await app.start();
  await app.import(WITH_A_LOOP, 'homework.txt');
  await app.go('Inspect');
  await expect(app.status).toContainText('This maze is not perfect Loops: 1.');
  const place = await page.getByRole('button', { name: /–/ }).innerText();
  const [[row, col], [otherRow, otherCol]] = [...place.matchAll(/(\d),(\d)/g)].map((pair) =>
    pair.slice(1).map(Number),
  );
  expect(Math.max(row, col, otherRow, otherCol)).toBe(1);

  const passage = [row * 3 + col, (otherRow - row) / 2, (otherCol - col) / 2];
  const [x, y] = (await app.locator(SIZE))(...passage);
  const colourBesideTheCross = await app.maze.locator('canvas').evaluate(
    (canvas, point) => {
      const box = canvas.getBoundingClientRect();
      return [...canvas.getContext('2d').getImageData(point.x - box.x + 18, point.y - box.y, 1, 1).data];
    },
    { x, y },
  );
  expect(colourBesideTheCross).toEqual([0xc9, 0x34, 0x2b, 255]);

  await app.go('Edit');
  await expect(app.role('button', 'Undo')).toBeDisabled();
  await page.mouse.click(...(await app.locator(SIZE))(...passage));
  await app.go('Inspect');
  await expect(app.status).toContainText('This maze is perfect');
  await app.go('Library');
  await expect(app.role('region', 'Kept').getByRole('group')).toHaveText([/homework \(edited\)/, /homework/]);
});

test('editing by keyboard drops the recipe and the result, keeps the original, and undoes', async ({
  app,
  page,
}) => {
  const original = generate({ rows: 4, cols: 4, seed: 1 });
  await app.start('#rows=4&cols=4&seed=1&solver=bfs&step=end');
  await app.go('Edit');
  await app.maze.focus();
  for (const key of ['ArrowDown', 'Shift+ArrowDown', 'ArrowDown']) await page.keyboard.press(key);
  await app.press('Start');
  await app.maze.press('Enter');
  await expect(page).toHaveURL(/#maze=[\w-]+&view=edit$/);
  const { maze } = read(await app.exported());
  expect([maze.recipe, maze.start, maze.walls[original.start]]).toEqual([
    undefined,
    original.start + 4,
    original.walls[original.start] ^ 4,
  ]);

  await app.press('Share');
  await expect(app.dialog).toBeVisible();
  await page.keyboard.press('ControlOrMeta+z');
  await app.press('Done');
  await expect(app.role('button', 'Redo')).toBeDisabled();

  await page.keyboard.press('ControlOrMeta+z');
  await app.press('Undo');
  expect(read(await app.exported()).maze).toMatchObject(original);
  await app.press('Redo');
  await app.saved();
  await app.go('Library');
  await expect(app.role('region', 'Kept').getByRole('group')).toHaveText([/4 × 4 \(edited\)/, /4 × 4 maze/]);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a finger draws a line of walls and of blocks on a blank maze', async ({ app, page }) => {
    await app.start('#view=edit');
    await app.press('Empty room');
    await expect(app.maze).toHaveAccessibleName('Maze, 10 × 10');
    let at = await app.locator({ rows: 10, cols: 10 });
    await touch(page, [at(21, 0.5), at(23, 0.5), at(25, 0.5)]);
    await app.press('Blocks');
    at = await app.locator({ rows: 10, cols: 10 });
    await touch(page, [at(60), at(61), at(62)]);
    const { walls } = read(await app.exported()).maze;
    expect([[...walls.subarray(20, 27)], [...walls.subarray(60, 64)]]).toEqual([
      [8, 4, 4, 4, 4, 4, 0],
      [143, 143, 143, 8],
    ]);
  });
});

test('a carve list and a wall list open as one maze, and Inspect shows where they differ', async ({
  app,
}) => {
  await app.start();
  await app.offer({
    'carves.txt': '2 2\n10 0 10 10\n10 10 20 10\n10 10 10 20\n',
    'walls.txt': '1 1 0 0\n0 1 1 0\n1 0 1 1\n1 0 1 1\n',
  });
  await expect(app.dialog).toContainText('Carve list and wall list · 2 × 2');
  await app.press('Import');
  await app.go('Inspect');
  await app.saved();
  await app.page.reload();
  await expect(app.status).toContainText('Disputed walls: 2.');
  await expect(app.text(/the two lists differ: 2/)).toBeVisible();
  await expect(app.role('button', '(0,0)–(1,0)')).toBeVisible();
  await expect(app.role('button', '(1,0)–(1,1)')).toBeVisible();
});

test('neither the Lab nor Edit calls a maze perfect when its file disputes a wall', async ({ app }) => {
  await app.start();
  const maze = generate({ rows: 5, cols: 6, seed: 1 });
  const lines = write(maze, 'wall-list').split('\n');
  const forgetful = maze.walls.findIndex((bits, cell) => cell % 6 > 0 && bits & 8);
  await app.import(lines.with(forgetful, lines[forgetful].replace('1', '0')).join('\n'));
  await expect(app.text('5 × 6 · disputed walls: 1')).toBeVisible();
  await app.go('Edit');
  await expect(app.status).toContainText(/not perfect.*Disputed walls: 1/s);
});

test('Check judges a path and a visit order, and shows the first bad step', async ({ app }) => {
  const maze = generate({ rows: 6, cols: 7, seed: 11, loops: 1 });
  const asXY = (cells) =>
    Array.from(cells, (cell) => `(${(cell % 7) + 1}, ${Math.floor(cell / 7) + 1})`).join('\n');
  await app.start('#rows=6&cols=7&seed=11&loops=1&view=check');
  const answer = app.role('textbox', 'Answer');
  await answer.fill(asXY(solve(maze).path.toReversed()));
  await expect(app.status).toContainText(/legal and shortest.*\(x, y\), counting from 1.*as a dumped stack/s);
  const at = await app.locator(maze);
  expect(await app.colourAt(at(solve(maze).path[2]))).toBe(LIGHT.thread);
  await answer.fill(asXY(solve(maze).path.subarray(1)));
  await app.go('Help');
  await app.page.goBack();
  await expect(app.status).toContainText(/legal and shortest.*leaves out the start/s);
  await answer.fill('DDDDDDDDDD');
  await expect(app.status).toContainText(/Step \d+ (runs into a wall|is outside)/);

  const { visited } = recursiveDfs(maze, 'LURD');
  await answer.fill(asXY(visited));
  await expect(app.status).toContainText(/The order is valid.*Depth-first/s);
  await answer.fill(`Visited:\n${asXY(visited.toSpliced(4, 0, maze.goals[0]))}`);
  await expect(app.status).toContainText('Step 5 is out of turn');
  const stack = app.page.locator('clew-replay clew-structure').last().getByRole('listitem');
  await expect(stack.first()).toHaveText(asXY(visited.slice(3, 4)).replace(/[() ]/g, ''));
});

test('Check shows which lines it took, spells cells as the student does, and can be corrected', async ({
  app,
  page,
}) => {
  await app.start('#rows=5&cols=5&seed=7&view=check');
  const path = '(1,5) (1,4) (1,3) (2,3) (2,4) (3,4) (3,5) (4,5) (4,4) (4,3) (4,2) (5,2) (5,1)';
  await app.role('textbox', 'Answer').fill(`Solving...\nPath: ${path}\nPath: ${path.replace('(2,3) ', '')}`);
  await expect(app.status).toContainText('Not sure');
  await app.choose('The path is', { label: 'line 3' });
  await expect(app.status).toContainText('Line 3: Step 3 goes to (2,4), which is not a neighbour.');
  await expect(page.getByRole('row').getByRole('cell', { name: /^(Path|Skipped)$/ })).toHaveText([
    'Skipped',
    'Skipped',
    'Path',
  ]);
  await app.choose('The path is', { label: 'line 2' });
  await expect(app.status).toHaveText(/^\s*The path is legal and shortest/);
});

test('a preview in doubt offers its readings as pictures, and imports the one that is picked', async ({
  app,
}) => {
  await app.start();
  await app.offer({ 'doubtful.txt': '11001\n01110\n00011' });
  await app.dialog.getByRole('button', { name: '“1” is the wall' }).click();
  await expect(app.dialog.getByRole('button', { name: '“1” is the wall' })).toHaveAttribute(
    'aria-pressed',
    'true',
  );
  await app.press('Import');
  expect(await app.exported('tiles')).toContain('##A.#\n.###.\n..B##');
});

test('a path that is drawn in the file is checked without pasting', async ({ app }) => {
  const maze = read('#####\n#A..#\n#.#.#\n#B..#\n#####').maze;
  await app.start('#view=check');
  await app.import(write(maze, 'tiles', { path: solve(maze, { algorithm: 'dfs', order: 'RDLU' }).path }));
  await expect(app.status).toContainText('takes 6 moves where 2 will do');
  await app.saved();
  await app.page.reload();
  await expect(app.status).toContainText('takes 6 moves where 2 will do');
});

test('a pass never rests on the answer’s own endpoints, and an answer stays with its maze', async ({
  app,
  page,
}) => {
  await app.start('#view=check');
  await app.import('0 1 0\n0 0 0\n0 1 0');
  await app.drop('(0,0) (1,0) (2,0)');
  await expect(app.status).toContainText(
    /ends at \(2,0\), which is not a goal.*Clew assumed \(0,0\) and \(2,2\)/s,
  );
  const free = app.role('checkbox', 'Take the start and the goal from the answer');
  await free.check();
  await app.saved();
  await page.reload();
  await expect(app.status).toContainText(/legal and shortest.*taken from the answer/s);

  await app.import('######\n#..+B#\n#.##.#\n######');
  await expect(app.status).toContainText(/Not sure.*the path itself chose \(1,3\)/s);
  await expect(free).not.toBeChecked();
  await expect(app.role('textbox', 'Answer')).toHaveValue('');
  await app.press('Use my answer to the previous maze');
  await expect(app.role('textbox', 'Answer')).toHaveValue('(0,0) (1,0) (2,0)');
});

test('Edit counts loops without calling them faults, and says why a goal cannot go on a block', async ({
  app,
  page,
}) => {
  await app.start();
  await app.import('#####\n#A..#\n#.#.#\n#B..#\n#####');
  await app.go('Edit');
  await expect(app.status).toHaveText('Loops: 1 Every cell can be reached from the start.');
  await app.press('Goal');
  await page.mouse.click(...(await app.locator({ rows: 5, cols: 5 }))(12));
  await expect(app.status).toContainText('That cell is a block.');
});
