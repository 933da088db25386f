import 'fake-indexeddb/auto';
import { expect, it } from 'vitest';
import { generate } from '../../worker/index.js';
import { service } from '../../worker/service.js';
import { MazeStorage } from './maze-storage.js';
import { newSummary } from './records.js';

const newStorage = () => new MazeStorage(crypto.randomUUID());

function record(seed, name = '', side = 4) {
  const { text, description } = service.pack(generate({ rows: side, cols: side, seed }));
  return { text, summary: { ...newSummary(description, name, name !== ''), updated: seed } };
}

const seedsIn = async (storage) =>
  (await storage.list()).summaries.map(({ recipe }) => recipe.seed).sort((a, b) => a - b);

it('fifty mazes leave the twenty newest, and bury no kept one', async () => {
  const storage = newStorage();
  await storage.save(record(0, 'kept'));
  for (let seed = 1; seed <= 50; seed++) await storage.save(record(seed));
  expect(await seedsIn(storage)).toEqual([0, ...Array.from({ length: 20 }, (_, index) => 31 + index)]);
  expect((await storage.list()).damaged).toEqual([]);
});

it('a maze is stored once, unless it comes under another name', async () => {
  const storage = newStorage();
  const ids = [];
  for (const name of ['', '', 'a', 'a', 'b']) ids.push((await storage.save(record(1, name))).id);
  expect(ids.map((id) => ids.indexOf(id))).toEqual([0, 0, 2, 2, 4]);
});

it('a text of several parts comes back whole, also after a delete is undone', async () => {
  const storage = newStorage();
  const large = record(1, 'large', 1500);
  const { id } = await storage.save(large);
  const undo = await storage.delete(id);
  expect(await storage.load(id)).toEqual({});
  await undo();
  expect((await storage.load(id)).text === large.text).toBe(true);
});

it('a rename is refused once another has renamed or deleted the maze', async () => {
  const storage = newStorage();
  const seen = await storage.save(record(1, 'shared'));
  await storage.keep(seen, 'mine');
  await expect(storage.keep(seen, 'theirs')).rejects.toMatchObject({ code: 'renamed-elsewhere' });
  await storage.delete(seen.id);
  await expect(storage.keep(seen)).rejects.toMatchObject({ code: 'maze-gone' });
});

it('a draft is replaced only while nothing has touched it', async () => {
  const storage = newStorage();
  const second = await storage.save(record(2), await storage.save(record(1)));
  await storage.keep(second);
  await storage.save(record(3), second);
  expect(await seedsIn(storage)).toEqual([2, 3]);
});
