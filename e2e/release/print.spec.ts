import { generate, read, solve, write } from 'clew-maze';
import { plainBfs, recursiveDfs } from '../../worker/testing/reference.js';
import { expect, test } from '../support/app.js';

const NAMES = Array.from({ length: 30 }, (_, index) => `Student ${index + 1}`);

async function printed(page) {
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString('latin1');
  const [width, height] = /MediaBox \[0 0 ([\d.]+) ([\d.]+)/
    .exec(pdf)
    .slice(1)
    .map((points) => Math.round((points / 72) * 25.4));
  return {
    pages: pdf.match(/\/Type \/Page\b/g).length,
    width,
    height,
    bitmaps: pdf.includes('/Subtype /Image'),
  };
}

async function setUp(app, kind, seed = '77') {
  await app.start('#view=print');
  await app.choose('What to print', kind);
  await app.role('spinbutton', 'Seed').fill(seed);
}

const settled = (app) => expect(app.status).toContainText('Pages');
const drawings = (page) =>
  page
    .locator('.sheet:not(.key) svg')
    .evaluateAll((all) => all.map((svg) => svg.innerHTML.replace(/<!--.*?-->/g, '')));

/** Each sheet's walls as its picture draws them, so that the keys are held to what is on the paper. */
const printedMazes = (page) =>
  page.locator('.sheet:not(.key) svg').evaluateAll((all) =>
    all.map((svg) => {
      const middle = (letter) =>
        [...svg.querySelectorAll('text')].find((text) => text.textContent === letter);
      const cellOf = (text) =>
        Math.floor(text.getAttribute('y') / 40 - 1) * 5 + Math.floor(text.getAttribute('x') / 40 - 1);
      const lines = svg.querySelector('path[fill=none]');
      const walls = Array.from({ length: 25 }, (_, cell) =>
        [
          [0, -1],
          [1, 0],
          [0, 1],
          [-1, 0],
        ].reduce((bits, [right, down], way) => {
          const [x, y] = [(cell % 5) + 0.5 + right / 2, Math.floor(cell / 5) + 0.5 + down / 2];
          const stands =
            x % 5 === 0 || y % 5 === 0 || lines.isPointInStroke(new DOMPoint(40 + x * 40, 40 + y * 40));
          return bits | (stands << way);
        }, 0),
      );
      return { rows: 5, cols: 5, walls, start: cellOf(middle('A')), goals: [cellOf(middle('B'))] };
    }),
  );

for (const [algorithm, order, reference, paper, size] of [
  ['dfs', 'DRLU', recursiveDfs, 'A4', { width: 210, height: 297 }],
  ['bfs', 'DLRU', plainBfs, 'Letter', { width: 216, height: 279 }],
]) {
  test(`30 ${algorithm} worksheets print on ${paper} with their keys, all different, fair and right`, async ({
    app,
    page,
  }) => {
    await setUp(app, 'traces');
    await app.choose('Solver', algorithm);
    await app.choose('Paper', paper);
    await app.role('textbox', 'Class list').fill(NAMES.join('\n'));
    await app.role('checkbox', 'Answer keys').check();
    await app.role('checkbox', 'Quick key, one line a sheet').check();
    await expect(app.status).toHaveText('Pages: 46');
    expect(await printed(page)).toEqual({ pages: 30 + 15 + 1, ...size, bitmaps: false });

    await page.emulateMedia({ media: 'print' });
    const mazes = (await printedMazes(page)).map((maze) => ({ ...maze, walls: Uint8Array.from(maze.walls) }));
    expect(new Set(mazes.map(({ walls }) => walls.join())).size).toBe(30);
    const codes = (kind) => page.locator(`${kind} header .code`).allTextContents();
    expect(await codes('.key')).toEqual(await codes('.sheet:not(.key, .quick)'));

    const spell = (cells) => Array.from(cells, (cell) => `${Math.floor(cell / 5)},${cell % 5}`).join(' ');
    const solutions = mazes.map((maze) => solve(maze, { algorithm }));
    const traces = mazes.map((maze) => reference(maze, order).states);
    await expect(page.locator('.key .path')).toHaveText(solutions.map(({ path }) => spell(path)));
    await expect(page.locator('.key .visits')).toHaveText(solutions.map(({ visited }) => spell(visited)));
    await expect(page.locator('.key td:last-child')).toHaveText(traces.flat().map(spell));
    await expect(page.locator('.quick td:last-child')).toHaveText(
      solutions.map(({ visited }) => spell(visited).replaceAll(',', '')),
    );

    const lengths = traces.map(({ length }) => length);
    expect(Math.max(...lengths)).toBeLessThanOrEqual(Math.min(...lengths) * 1.1);
    for (const maze of mazes) {
      const deep = solve(maze, { algorithm: 'dfs', order });
      expect(deep.visited.length).toBeGreaterThan(deep.path.length);
      expect(deep.path).not.toEqual(solve(maze, { order }).path);
    }
  });
}

test('a student’s maze depends only on the settings, the seed and the name', async ({ app, page }) => {
  await setUp(app, 'traces');
  const names = app.role('textbox', 'Class list');
  await names.fill('甲\n乙\n丙');
  await expect(app.status).toHaveText('Pages: 3');
  const [first, , third] = await drawings(page);
  await page.reload();
  await names.fill(' 丙 \n\n甲');
  await expect(app.status).toHaveText('Pages: 2');
  expect(await drawings(page)).toEqual([third, first]);
});

test('a set of puzzles is all different, and any of them opens in the Lab', async ({ app, page }) => {
  await setUp(app, 'puzzles');
  await app.role('spinbutton', 'How many').fill('200');
  await app.choose('Mazes a page', '6');
  await expect(app.status).toHaveText('Pages: 34');
  expect(new Set(await drawings(page)).size).toBe(200);
  await app.role('checkbox', 'Answer keys').check();
  const heading = await page.locator('.key .code').nth(6).textContent();
  await page.getByRole('button', { name: /^7-/ }).first().click();
  expect(heading).toContain(`Moves: ${solve(read(await app.exported()).maze).path.length - 1} · 7-`);
});

test('nothing is clipped and nothing is grey, in the most crowded layouts', async ({ app, page }) => {
  await setUp(app, 'traces');
  await app.choose('Paper', 'Letter');
  await app.role('textbox', 'Title').fill('A long title that goes on and on, well past the end of a line');
  await app
    .role('textbox', 'Class list')
    .fill(NAMES.map((name) => `${name}, with a very long family name`).join('\n'));
  for (const name of ['Answer keys', 'Quick key, one line a sheet']) await app.role('checkbox', name).check();
  for (const [steps, side] of [
    ['26', '6'],
    ['40', '8'],
  ]) {
    await page.emulateMedia({ media: 'screen' });
    await app.role('spinbutton', 'Steps in a trace').fill(steps);
    for (const name of ['Rows', 'Columns']) await app.role('spinbutton', name).fill(side);
    for (const perPage of ['1', '2', '4', '6']) {
      await page.emulateMedia({ media: 'screen' });
      await app.choose('Mazes a page', perPage);
      await settled(app);
      await page.emulateMedia({ media: 'print' });
      const faults = await page.locator('.sheet').evaluateAll((sheets) =>
        sheets.flatMap((sheet) => {
          const frame = sheet.getBoundingClientRect();
          return [...sheet.querySelectorAll('p, li, tr, td, h2, svg, path')].flatMap((part) => {
            const box = part.getBoundingClientRect();
            const fill = part.getAttribute('fill') ?? 'none';
            const spills =
              box.bottom > frame.bottom + 1 ||
              box.right > frame.right + 1 ||
              (part.tagName === 'TD' && part.scrollWidth > part.clientWidth + 1);
            const tooSmall = part.tagName === 'svg' && Math.min(box.width, box.height) < 130;
            return spills || tooSmall || !['none', '#000000', '#ffffff'].includes(fill)
              ? [`${sheet.className} ${part.tagName} ${box.height}`]
              : [];
          });
        }),
      );
      expect([...new Set(faults)], `${steps} steps, ${perPage} a page`).toEqual([]);
    }
  }
});

test('a trace that method 1 cannot give gets a message, and a new seed moves on to method 2', async ({
  app,
  page,
}) => {
  await setUp(app, 'traces');
  await app.choose('Solver', 'bfs');
  await app.choose('Method', '1');
  for (const name of ['Rows', 'Columns']) await app.role('spinbutton', name).fill('8');
  await app.role('spinbutton', 'Steps in a trace').fill('12');
  await expect(page.getByRole('alert')).toContainText('Method 1 found no maze');
  await app.press('New seed');
  await expect(app.status).toHaveText('Pages: 12');
});

test('a number out of range prints nothing, and not the number typed on the way there', async ({
  app,
  page,
}) => {
  await setUp(app, 'puzzles');
  await app.role('spinbutton', 'How many').fill('');
  await page.keyboard.type('250');
  await expect(page.getByRole('alert')).toContainText('out of range');
  await expect(app.role('button', 'Print')).toBeDisabled();
  await expect(page.locator('.sheet')).toHaveCount(0);
});

test('tabs share the set-up without overwriting it, and each kind has its own seed, which is on every sheet', async ({
  app,
  page,
  newTab,
}) => {
  const other = await (await newTab()).start('#view=print');
  await setUp(app, 'traces', '41');
  await app.role('textbox', 'Class list').fill('甲\n乙');
  await other.choose('What to print', 'puzzles');
  await other.role('spinbutton', 'Seed').fill('42');
  await expect(other.page.locator('.origin').first()).toHaveText(
    '15 × 15 · Depth-first (backtracker) · seed 42',
  );
  await page.reload();
  await app.choose('What to print', 'traces');
  await expect(page.locator('.who b')).toHaveText(['甲', '乙']);
  await expect(page.locator('.origin')).toHaveText(
    Array(2).fill('Depth-first (DFS) · DRLU · 5 × 5 · about 20 steps · seed 41 · method 2'),
  );
});

test('equal keys are flagged, a long stack gets a second page, and a long path is listed whole', async ({
  app,
  page,
}) => {
  await setUp(app, 'traces');
  await app.role('spinbutton', 'Steps in a trace').fill('40');
  await expect(app.status).toHaveText('Pages: 24');
  await expect(page.locator('.more-room').first().locator('li').last()).toHaveText('41');
  await app.choose('Solver', 'bfs');
  await app.role('spinbutton', 'Steps in a trace').fill('12');
  await app.role('spinbutton', 'How many').fill('100');
  await expect(page.getByRole('alert')).toContainText(/These sheets have the same key: \d+-\w+ = \d+-\w+/);

  const maze = { ...generate({ rows: 200, cols: 200, seed: 3 }), name: 'The long one' };
  await app.choose('What to print', 'current');
  await app.import(write(maze));
  await app.role('checkbox', 'Quick key, one line a sheet').check();
  await expect(page.locator('.sheet h2').first()).toHaveText('The long one');
  expect((await page.locator('.quick .cells').allTextContents()).join('')).toHaveLength(
    solve(maze).path.length - 1,
  );
});
