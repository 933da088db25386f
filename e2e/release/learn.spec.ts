import { generate } from 'clew-maze';
import { expect, test } from '../support/app.js';

const SIZE = { rows: 5, cols: 8 };
const [A, B] = [16, 23];
const spelt = (...cells) => cells.map((cell) => `(${Math.floor(cell / 8)},${cell % 8})`).join(' ');

/** A lesson's maze as lists of neighbours: up, right, down, left. The searches below owe nothing to Clew's. */
const graphOf = (seed, loops = 0) =>
  Array.from(generate({ ...SIZE, algorithm: 'wilson', seed, loops }).walls, (walls, cell) =>
    [-8, 1, 8, -1].filter((_, way) => !(walls & (1 << way))).map((offset) => cell + offset),
  );

function depthFirst(graph, cell = A, order = []) {
  order.push(cell);
  for (const next of graph[cell]) if (!order.includes(next)) depthFirst(graph, next, order);
  return order;
}

/** Distances, in the order of marking. */
function breadthFirst(graph) {
  const distances = new Map([[A, 0]]);
  for (const [cell, distance] of distances)
    for (const next of graph[cell]) if (!distances.has(next)) distances.set(next, distance + 1);
  return distances;
}

function sectionOf(app, name) {
  const region = app.role('region', name);
  const press = (label) => region.getByRole('button', { name: label, exact: true }).click();
  const canvas = region.locator('canvas').first();
  const says = (text) => expect(region.getByRole('status')).toContainText(text);
  return {
    region,
    press,
    says,
    timeline: region.getByRole('slider', { name: 'Timeline' }),
    async answer(given, reply) {
      await region.getByRole('textbox').fill(String(given));
      await region.getByRole('textbox').press('Enter');
      await says(reply);
    },
    async pick(...cells) {
      await expect(
        region
          .getByRole('list', { name: /^(Stack|Queue)/ })
          .getByRole('listitem')
          .first(),
      ).toBeVisible();
      const at = await app.locator(SIZE, canvas);
      for (const cell of cells) await app.page.mouse.click(...at(cell));
    },
    async drag(from, to) {
      await expect(region.getByRole('application', { name: 'Maze, 5 × 8' }).first()).toBeVisible();
      const at = await app.locator(SIZE, canvas);
      await app.page.mouse.move(...at(from));
      await app.page.mouse.down();
      await app.page.mouse.move(...at(to), { steps: 3 });
      await app.page.mouse.up();
    },
  };
}

/** Each lesson's prediction and task: a wrong answer to both, and then the right one. */
const LESSONS = {
  graph: {
    heading: 'One way to everywhere',
    guesses: [40, graphOf(8).flat().length / 2],
    async task(task) {
      const edges = graphOf(7, 0.7).flat().length / 2;
      await task.answer('many', 'Type a whole number.');
      await task.answer(1, `That leaves ${edges - 1} edges`);
      await task.answer(edges - 39, 'That’s right.');
    },
  },
  building: {
    // The thread runs back from (1,1) through (2,1), which is hemmed in, to (3,1).
    heading: 'When you are stuck',
    guesses: ['2,1', '3,1'],
    async task(task) {
      await expect(task.region).toContainText('23 of the 40 cells');
      await task.answer(39, 'Some are down already.');
      await task.answer(40 - 23, 'That’s right.');
    },
  },
  dfs: {
    heading: 'Go deep',
    guesses: ['1,2', spelt(depthFirst(graphOf(9))[5])],
    async task(task) {
      const next = depthFirst(graphOf(20)).slice(3, 7);
      await task.answer(spelt(next[0], A), '(2,0) is marked already.');
      await task.answer(spelt(next[1]), 'but it tries up before right');
      await task.answer(spelt(next[0]), 'Right so far, but there is more.');
      await task.answer(spelt(...next), 'That’s right.');
    },
  },
  bfs: {
    heading: 'First come, first served',
    guesses: ['4,0', spelt([...breadthFirst(graphOf(5, 0.7)).keys()][4])],
    async task(task) {
      // (3,1) and (1,0) are waiting.
      const graph = graphOf(19, 0.7);
      const distances = breadthFirst(graph);
      const joining = graph[25].filter((cell) => distances.get(cell) > distances.get(25));
      await task.pick(25, 8, ...joining);
      await task.press('Check my answer');
      await task.says('(3,1) has come out already');
      await task.pick(25);
      await task.press('Check my answer');
      await task.says('That’s right.');
    },
  },
  'colouring-and-walls': {
    heading: 'Pour in some paint',
    guesses: [7, breadthFirst(graphOf(11, 0.7)).get(B)],
    async task(task) {
      await task.press('Check my answer');
      await task.says('The walker gets there.');
      // No wall at a corner of (3,6) is joined to the outer wall.
      await task.drag(B, 30);
      await task.press('Check my answer');
      await task.says(`there is a path of length ${breadthFirst(graphOf(14, 1)).get(30)}.`);
    },
  },
  'dfs-against-bfs': {
    heading: 'In a tree',
    guesses: ['BFS', 'Neither'],
    isChoice: true,
    async task(task) {
      await task.press('Check my answer');
      await task.says(`and BFS’s ${breadthFirst(graphOf(186, 1)).get(B)}.`);
      // The cell below A is one move away, and down is tried after right.
      await task.drag(B, A + 8);
      await task.press('Check my answer');
      await task.says('where 1 would do');
    },
  },
  dijkstra: {
    // Two up, seven along the dry top row, and two down.
    heading: 'Cheapest first',
    guesses: [23, 2 + 7 + 2],
    async task(task) {
      await task.answer(5, 'That is only the last move.');
      // By (3,0) and (3,1) into (3,2).
      await task.answer(1 + 1 + 5, 'That’s right.');
    },
  },
  astar: {
    // From (3,0) to (1,7).
    heading: 'Guess what is left',
    guesses: [0, 2 + 7],
    async task(task) {
      const [g, h] = [breadthFirst(graphOf(4, 0.7)).get(8 + 3), 1 + 4];
      await task.answer(h, 'That is only one part of it.');
      await task.answer(g + h, 'That’s right.');
    },
  },
};

for (const [id, { heading, guesses, isChoice, task }] of Object.entries(LESSONS))
  test(`the lesson ${id} marks its prediction and its task`, async ({ app, page }) => {
    await app.start(`#view=learn&lesson=${id}`);
    const section = sectionOf(app, heading);
    for (const [at, reply] of [`Not quite: you said ${guesses[0]}.`, 'That’s right.'].entries()) {
      await expect(section.region).toContainText(/The figure waits (at step \d+ )?for your answer/);
      await expect(section.timeline).toHaveCount(0);
      await (isChoice ? section.press(guesses[at]) : section.answer(guesses[at], reply));
      await section.says(reply);
      await section.press('Reset this figure');
    }
    const done = page.locator('clew-lesson strong.good', { hasText: 'Done' });
    await expect(done).toHaveCount(0);
    await task(sectionOf(app, 'Your task'));
    await expect(done).toBeVisible();
  });

test('a figure’s numbers follow a drag, and it touches nothing outside itself', async ({ app, page }) => {
  await app.start('#rows=12&cols=13&seed=5&view=learn&lesson=bfs');
  const stored = () =>
    page.evaluate(() => JSON.stringify([location.hash, history.length, { ...localStorage }]));
  const [first, second] = ['First come, first served', 'Nearest first'].map((name) => sectionOf(app, name));
  await first.answer('0,7', 'Not quite');
  await expect(first.timeline).toHaveValue('7');
  const before = await stored();

  await second.press('Step forward');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press(']');
  await expect(second.timeline).toHaveValue('2');
  await expect(first.timeline).toHaveValue('7');
  await page.getByRole('heading', { name: 'Nearest first' }).click();
  await page.keyboard.press('ArrowRight');
  await expect(second.timeline).toHaveValue('2');

  const distances = breadthFirst(graphOf(16, 0.7));
  const wordsFor = (goal) =>
    `length ${distances.get(goal)}, and BFS marks ${[...distances.keys()].indexOf(goal) + 1} cells`;
  await second.drag(B, 3);
  await expect(second.region).toContainText(wordsFor(3));
  await second.press('Reset this figure');
  await expect(second.region).toContainText(wordsFor(B));
  await expect(second.timeline).toHaveValue('0');
  await second.region.getByRole('application').focus();
  for (const key of [...Array(8).fill('ArrowRight'), 'Enter', 'ArrowUp', 'Enter'])
    await page.keyboard.press(key);
  await expect(second.region).toContainText(wordsFor(B - 8));

  expect(await stored()).toBe(before);
  await app.go('Library');
  await expect(page.locator('clew-maze-card')).toHaveCount(1);
  await app.go('Lab');
  await expect(app.maze).toHaveAccessibleName('Maze, 12 × 13');
});

test('progress outlives a reload and can be reset, and an unknown lesson says so', async ({ app, page }) => {
  await app.start('#view=learn&lesson=none-such');
  await expect(app.status).toContainText('a lesson that Clew does not have');
  await app.go('Begin: A maze is a graph');
  await LESSONS.graph.task(sectionOf(app, 'Your task'));
  await app.go('All lessons');
  await expect(page).not.toHaveURL(/lesson=/);
  await page.reload();
  await expect(app.text('Done')).toHaveCount(1);
  await expect(app.role('link', 'Continue: Building one')).toBeVisible();
  await app.press('Reset progress');
  await expect(app.text('Done')).toHaveCount(0);
  await app.press('Undo');
  await expect(app.text('Done')).toHaveCount(1);
});

test('a lesson leads to Check with its search chosen, and to the Lab with its costs', async ({
  app,
  page,
}) => {
  await app.start('#view=learn&lesson=dijkstra');
  await app.go('Write it yourself');
  await expect(app.role('tab', 'Run it here')).toHaveAttribute('aria-selected', 'true');
  await expect(app.role('combobox', 'Search')).toHaveValue('dijkstra');
  await page.goBack();
  await app.go('Explore it in the Lab');
  await expect(app.role('combobox', 'Solver')).toHaveValue('dijkstra');
  await app.press('Skip to end');
  await expect(app.status).toContainText('Solved in 11 moves');
});
