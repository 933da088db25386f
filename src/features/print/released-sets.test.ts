import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readClassList } from '../../../worker/exercises/class-list/read.js';
import { puzzleMazes } from '../../../worker/exercises/puzzles/puzzles.js';
import { worksheetFor } from '../../../worker/exercises/tasks/worksheet.js';
import { fairSteps, rulesOf } from '../../kit/sheet/setup.js';
import { sheetKeys } from './sheets.js';

async function mazesOf(setup) {
  const { kind, seed, count, traceRows: rows, traceCols: cols, solver: algorithm, order } = setup;
  if (kind === 'puzzles') return puzzleMazes(setup, setup.generator, seed, count, setup);
  const settings = {
    rows,
    cols,
    rules: setup.method === 2 ? rulesOf(setup) : { algorithm, order },
    steps: fairSteps(setup.steps),
    seed,
    method: setup.method ?? 1,
  };
  const { students } = await readClassList(setup.names, 'worksheets');
  return sheetKeys(students, count).map(({ key }) => worksheetFor(settings, key).maze);
}

const SETS = ['1.0', '2.0'].flatMap((release) =>
  JSON.parse(readFileSync(`e2e/fixtures/${release}/printed-sets.json`, 'utf8')).map((set) => ({
    release,
    ...set,
  })),
);

it.each(SETS)(
  'a set of $setup.kind that release $release printed with seed $setup.seed is made again',
  async ({ setup, sha256 }) => {
    const mazes = (await mazesOf(setup)).map(({ rows, cols, walls, start, goals }) => [
      rows,
      cols,
      [...walls],
      start,
      goals,
    ]);
    expect(createHash('sha256').update(JSON.stringify(mazes)).digest('hex')).toBe(sha256);
  },
);
