import { describe, expect, it } from 'vitest';
import { generate } from '../generators/generate.js';
import { Random } from '../maze/random.js';
import { someOutput } from '../testing/outputs.js';
import { isLegalPath, plainBfs, tileMaze } from '../testing/reference.js';
import { examineOutput } from '../programs/pasted.js';
import { checkPath } from './check-path.js';
import { checkVisitOrder } from './check-visit-order.js';

function checkOutput(maze, text, chosen) {
  const run = examineOutput(maze, text, {}, { chosen });
  const warnings = [run.path, run.visits].flatMap((graded) => graded?.warnings ?? []);
  return { ...run, path: run.path?.check ?? null, visits: run.visits?.check ?? null, warnings };
}
const isUnsure = (check) => check.notes.some(({ code }) => code === 'ambiguous');

it('gives no confident wrong verdict on a random mix of outputs, and is mostly sure', () => {
  const random = new Random(5);
  const ROUNDS = Number(process.env.FUZZ_ROUNDS ?? 300);
  let sure = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const { maze, text, path, visits, isVisitsWhole } = someOutput(random);
    const output = checkOutput(maze, text);
    for (const check of [output.path, checkPath(maze, text)])
      if (!isUnsure(check)) expect(check.legal, text).toBe(isLegalPath(maze, path));
    sure += Number(!isUnsure(output.path));
    if (!visits) expect(output.visits, text).toBeNull();
    // A list that lacks a cell may still be some other search's, so it is judged as the bare list is.
    else if (output.visits && !isUnsure(output.visits))
      expect(output.visits.valid, text).toBe(isVisitsWhole || checkVisitOrder(maze, visits).valid);
    else if (isVisitsWhole && !output.visits) expect(isLegalPath(maze, visits), text).toBe(true);
  }
  expect(sure).toBeGreaterThan(0.9 * ROUNDS);
});

describe('on a maze of five by five', () => {
  const maze = generate({ rows: 5, cols: 5, seed: 7 });
  const path = '(0,4) (0,3) (0,2) (1,2) (1,3) (2,3) (2,4) (3,4) (3,3) (3,2) (3,1) (4,1) (4,0)';
  const visits =
    '(0,4) (1,4) (0,3) (0,2) (1,2) (2,2) (1,3) (2,3) (2,4) (3,4) (4,4) (4,3) (4,2) (3,3) (3,2) (3,1) (4,1) (4,0)';

  it.each([
    `Path from (0,4) to (4,0):\n${path}`,
    `Path from (0,4) to (4,0): ${path}`,
    `${path}\nReached the goal at (4,0)`,
    `no way, going back\nPath: ${path}`,
    path.replace(/\d/g, (digit) => String(2 * Number(digit) + 1)),
    'L2 D1 R1 D1 R1 D1 L3 D1 L1',
    [...'LLDRDRDLLLDL'].map((move, at) => `${at + 1}. move ${move}`).join('\n'),
  ])('is sure of the path in %j', (text) => {
    const { path, visits } = checkOutput(maze, text);
    expect([path.verdict.code, isUnsure(path), visits]).toEqual(['path-shortest', false, null]);
  });

  it.each([
    `5 5\n12\n${path.replaceAll(') ', '\n').replace(/[()]/g, '').replaceAll(',', ' ')}`,
    `[${path.replace(/\d/g, 'np.int64($&)').replaceAll(' ', ', ')}]`,
    `Distances:\n4 3 2 1 0\n-1 -1 3 4 1\n-1 -1 4 5 6\n-1 10 9 8 7\n12 11 10 9 8\nPath: ${path}`,
  ])('finds the path, and nothing else, in %j', (text) => {
    const { path, visits } = checkOutput(maze, text);
    expect([path.verdict.code, isUnsure(path), visits]).toEqual(['path-shortest', false, null]);
  });

  it('takes the cells that are tried as visits, and leaves out the dead ends', () => {
    const log = visits
      .replace(/\(.,.\) ?/g, 'Trying $&\n')
      .replace('(1,4) \n', '$&Dead end at (1,4), backtrack to (0,4)\n');
    expect(checkOutput(maze, log)).toMatchObject({ path: null, visits: { valid: true } });
  });

  it.each([`{${visits.split(' ').toReversed().join(', ')}}`, visits.split(' ').sort().join(' ')])(
    'is not sure that the order of %s means anything',
    (set) => {
      const { notes } = checkOutput(maze, `Visited: ${set}\nPath: ${path}`).visits;
      expect(notes[0]).toMatchObject({ code: 'ambiguous', params: { why: 'set' } });
    },
  );

  it.each([
    [`BFS visit order: ${visits}`, ['says-bfs']],
    [`DFS visit order: ${visits}`, []],
    [`Path: ${path}\nNo solution found`, ['also-no-path']],
    [`Path: ${path}\nPath length: 17`, ['wrong-number']],
    [`Path: ${path}\nPath length: 13`, []],
  ])('warns where an output contradicts itself: %j', (text, codes) => {
    expect(checkOutput(maze, text).warnings.map(({ code }) => code)).toEqual(codes);
  });

  it('takes a walk through a wall for a path, and names the wall', () => {
    expect(checkOutput(maze, '(0,4) (0,3) (1,3)').path.verdict).toMatchObject({
      code: 'through-wall',
      params: { step: 2 },
    });
  });

  it('tells visits from the path without a label, and says which lines each is', () => {
    const output = checkOutput(maze, `DFS from (0,4):\n${visits}\n\n${path}\n18 cells`);
    expect([output.visits.valid, output.path.shortest]).toEqual([true, true]);
    expect([output.parts[output.taken.visits].lines, output.parts[output.taken.path].lines]).toEqual([
      [2],
      [4],
    ]);
  });

  it('takes the part that the user chooses', () => {
    const text = `${visits}\n\n${path}`;
    expect(checkOutput(maze, text, { path: 0, visits: null })).toMatchObject({
      path: { legal: false },
      visits: null,
    });
  });

  it('blames the jump in the plainest reading, and names its line', () => {
    const text = `Path:\n${path.replace('(0,3) ', '').replaceAll(' ', '\n')}`;
    expect(checkPath(maze, text)).toMatchObject({
      coordinates: 'row-col-0',
      line: 3,
      verdict: { code: 'not-adjacent', params: { step: 1 } },
    });
  });

  it('is not sure where two paths get different verdicts, or a remark supplies the goal', () => {
    for (const text of [
      `Path: ${path}\nPath: ${path.replace('(1,3) ', '')}`,
      `${path.slice(0, -6)}\nReached the goal at (4,0)`,
    ])
      expect(isUnsure(checkPath(maze, text))).toBe(true);
  });

  it('refuses moves that depend on a heading, by name', () => {
    expect(() => checkPath(maze, 'forward 2\nturn left\nforward 1')).toThrow(
      expect.objectContaining({ code: 'relative-moves' }),
    );
  });
});

it('is not sure of a path that is legal only as (x, y), when as (row, column) it has one slip', () => {
  const check = checkPath(tileMaze('A#.', '...', '..B'), '(0,0) (0,1) (0,2) (1,2) (2,2)');
  expect([check.coordinates, check.legal]).toEqual(['x-y-0', true]);
  const thin = { ...tileMaze('A.', '.B'), walls: Uint8Array.of(11, 11, 12, 6) };
  expect(isUnsure(checkPath(thin, '(0,0) (0,1) (1,1)'))).toBe(true);
});

it('finds the solved copy among copies of the maze, however they are parted', () => {
  const rows = ['#######', '#A..#.#', '#.#...#', '#...#B#', '#######'];
  const solved = ['#######', '#Aoo#.#', '#x#ooo#', '#xx.#B#', '#######'];
  for (const between of [[], [''], ['After:']]) {
    const text = [...rows, ...between, ...solved].join('\n');
    expect(checkPath(tileMaze(...rows), text)).toMatchObject({ shortest: true, notes: [] });
  }
});

it('explains a breadth-first order that lacks a cell as breadth-first, at that cell', () => {
  for (let seed = 0; seed < 20; seed++) {
    const maze = generate({ rows: 6, cols: 6, seed, loops: 1 });
    const { visited } = plainBfs(maze, 'RDLU');
    if (visited.length < 14) continue;
    const { variant, cells, verdict } = checkVisitOrder(maze, visited.toSpliced(7, 1));
    expect([variant.search, cells.length, verdict.cells[1]]).toEqual(['bfs', 7, visited[7]]);
  }
});
