import { openDB } from 'idb';
import { expect, it, vi } from 'vitest';
import { Documents } from '../../storage/documents.js';
import { MazeStorage } from '../../storage/maze-storage.js';
import { backUp, restore } from './backup.js';
import { newBrowser, until } from '../browser.testing.js';
import { Programs } from './programs.js';

async function programsOf(tab) {
  const programs = tab.part(Programs);
  await programs.settled();
  return programs;
}

async function tabWith(code, browser = newBrowser()) {
  const tab = await browser.newTab();
  const programs = await programsOf(tab);
  for (let length = 1; length <= code.length; length++) programs.type(code.slice(0, length));
  await programs.settled();
  return { tab, programs };
}

const othersOf = (programs) => programs.state.others.map(({ code }) => code).sort();

it('code is saved for each language as it is typed, and leaves no other versions', async () => {
  const browser = newBrowser();
  const { programs } = await tabWith('print(1)', browser);
  programs.choose('javascript');
  for (const code of ['a', 'ab', 'abc']) {
    programs.type(code);
    await Promise.resolve();
  }
  await programs.settled();
  expect((await programsOf(await browser.newTab())).state).toMatchObject({
    language: 'javascript',
    codes: { python: 'print(1)', javascript: 'abc' },
    others: [],
  });
});

it('an emptied editor stays empty until a reload brings the starter back', async () => {
  const { tab, programs } = await tabWith('x');
  programs.type('');
  await programs.settled();
  expect([programs.code, (await programsOf(await tab.reload())).code]).toEqual(['', undefined]);
});

it('code that could not be saved says so, and is saved after a reload', async () => {
  const { tab, programs } = await tabWith('old');
  vi.spyOn(tab.storage.database, 'transact').mockRejectedValue(new Error('Full'));
  programs.type('new');
  await programs.settled();
  expect(programs.state.failure.message).toBe('Full');
  const reloaded = await tab.reload();
  expect((await programsOf(reloaded)).state).toMatchObject({ codes: { python: 'new' }, others: [] });
  expect(await new Documents(reloaded.storage).list()).toMatchObject([{ body: 'new' }]);
});

it('a file or the starter keeps the code that it replaces, once', async () => {
  const { programs } = await tabWith('mine');
  programs.type('mine!');
  for (const code of ['file', 'mine!', 'file', undefined]) programs.replace('python', code);
  await programs.settled();
  expect([programs.code, othersOf(programs)]).toEqual([undefined, ['file', 'mine!']]);
});

it('a tab follows another’s typing, and neither’s is lost if both type at once', async () => {
  const browser = newBrowser();
  const second = await programsOf(await browser.newTab());
  const { programs: first } = await tabWith('shared', browser);
  await until(() => expect(second.code).toBe('shared'));
  first.type('first');
  second.type('second');
  await until(() => {
    expect(first.code).toBe(second.code);
    for (const programs of [first, second])
      expect([programs.code, ...othersOf(programs)].sort()).toEqual(['first', 'second']);
  });
});

it('a backup is version 2 only if it holds code, and its restore overwrites none', async () => {
  const headerOf = async (backup) => JSON.parse((await backup.text()).split('\n')[0]);
  const { tab, programs } = await tabWith('');
  expect(await headerOf(await backUp(tab))).toEqual({ 'clew-backup': 1, mazes: 1 });
  programs.replace('javascript', 'backed up');
  const backup = await backUp(tab);
  expect(await headerOf(backup)).toEqual({ 'clew-backup': 2, mazes: 1, documents: 1 });

  const fresh = await tabWith('');
  await restore(fresh.tab, backup.slice(0, -5));
  expect(fresh.tab.said()[0]).toContain('Damaged or missing in the file: 1.');
  await restore(fresh.tab, backup);
  await until(() => expect(fresh.programs.code).toBe('backed up'));

  programs.type('newer');
  await programs.settled();
  await restore(tab, backup);
  expect(tab.said()[0]).toMatch(/Restored: 1\. Already here: 1\. Your code is unchanged/);
  await restore(tab, backup);
  expect(tab.said()).toEqual(['Restored: 0. Already here: 2.']);
  await until(() => expect([programs.code, othersOf(programs)]).toEqual(['newer', ['backed up']]));
});

it('a database of version 1 gains documents, and keeps its mazes', async () => {
  const old = await openDB('first-release', 1, {
    upgrade(database) {
      database.createObjectStore('summaries', { keyPath: 'id' }).createIndex('digest', 'digest');
      database.createObjectStore('texts').put('clew-maze 1', ['maze', 0]);
      database.createObjectStore('findings');
    },
  });
  old.close();
  const storage = new MazeStorage('first-release');
  const document = { kind: 'program', id: 'python', updated: 1, body: 'pass' };
  await new Documents(storage).save(document);
  expect(await new Documents(storage).list('program')).toEqual([document]);
  expect((await storage.load('maze')).text).toBe('clew-maze 1');
});
