import { expect, it, vi } from 'vitest';
import { assignmentText } from '../../../worker/exercises/assignment.js';
import { pageError } from '../../i18n/words/problems.js';
import { contentsOfBackup } from '../../storage/backup-file.js';
import { Documents } from '../../storage/documents.js';
import { newFolder, withFound } from './assignment-folder.js';
import { Assignments } from './assignments.js';
import { backUp, restore } from './backup.js';
import { newBrowser, until } from '../browser.testing.js';
import { Homework } from './homework.js';
import { Programs } from './programs.js';
import { withAnswer, withNextSpare } from './work.js';

const ASSIGNMENT = { title: 'Week 3', side: 6, textbook: undefined, tasks: ['bfs-trace'], seed: 5 };
const BLANK = { assignment: assignmentText(ASSIGNMENT), name: '', answers: [] };
const newTab = () => newBrowser().newTab();

function handIn(tab, id, student) {
  const assignment = BLANK.assignment.split('.').at(-1);
  const found = { file: student, handIn: { assignment, student, name: '', time: 0, answers: [[1]] } };
  tab.part(Assignments).change(id, (folder) => withFound(folder, [found]));
}

async function gradebooks(tab) {
  const store = (await tab.reload()).part(Assignments);
  await store.settled();
  return store.state.list.map(({ body }) => body.handIns.map(({ file }) => file).sort());
}

async function withAnswers(answers) {
  const tab = await newTab();
  tab.part(Homework).absorb('key', { ...BLANK, answers });
  return tab;
}

it('two tabs that add to one assignment at once make one gradebook', async () => {
  const browser = newBrowser();
  const tabs = [await browser.newTab(), await browser.newTab()];
  const ids = tabs.map((tab) => tab.part(Assignments).add(newFolder(ASSIGNMENT, true, '')));
  for (const [at, tab] of tabs.entries()) handIn(tab, ids[at], `S${at}`);
  await Promise.all(tabs.map((tab) => tab.saves.settled()));
  expect(await gradebooks(tabs[0])).toEqual([['S0', 'S1']]);
  await until(() =>
    expect(tabs.map((tab, at) => tab.part(Assignments).get(ids[at]).handIns.length)).toEqual([2, 2]),
  );
});

it('a restored assignment joins the one that is there, once', async () => {
  const [home, office] = [await newTab(), await newTab()];
  handIn(home, home.part(Assignments).add(newFolder(ASSIGNMENT, false, '')), 'A');
  handIn(office, office.part(Assignments).add(newFolder(ASSIGNMENT, true, '')), 'B');
  const backup = await backUp(home);
  for (const said of ['Restored: 2. Already here: 0.', 'Restored: 0. Already here: 2.']) {
    await restore(office, backup);
    expect(office.said()).toEqual([said]);
  }
  expect(await gradebooks(office)).toEqual([['A', 'B']]);
});

it('restored answers fill the blanks, and a different answer is kept as a spare', async () => {
  const tab = await withAnswers([[1, 2], [], [5]]);
  await restore(tab, await backUp(await withAnswers([[1, 3], [4], [5], [6]])));
  const work = tab.part(Homework).get('key');
  expect(work.answers).toEqual([[1, 2], [4], [5], [6]]);
  expect(withNextSpare(work, 0).answers).toEqual([[1, 3], [4], [5], [6]]);
  expect(withNextSpare(withNextSpare(work, 0), 0)).toEqual(work);
});

it('answers that were stored beside others are found, and are removed with them', async () => {
  const tab = await newTab();
  const documents = new Documents(tab.storage);
  const stored = (answers) => ({ kind: 'homework', id: 'key', updated: 1, body: { ...BLANK, answers } });
  await documents.merge([stored([]), stored([[7]]), { ...stored([]), body: 'a newer Clew’s' }]);
  const homework = tab.part(Homework);
  await homework.settled();
  expect(homework.state.list.map(({ id, body }) => [id, body.answers])).toEqual([['key', [[7]]]]);
  homework.erase('key');
  await homework.settled();
  expect((await documents.list()).map(({ body }) => body)).toEqual(['a newer Clew’s']);
});

it('with storage full, all that is not saved is at risk, is in a backup, and is saved once there is room', async () => {
  const tab = await withAnswers([]);
  await tab.saves.settled();
  const { database } = tab.storage;
  const transact = database.transact.bind(database);
  const full = vi
    .spyOn(database, 'transact')
    .mockImplementation((mode, work) =>
      mode === 'readonly' ? transact(mode, work) : Promise.reject(pageError('storage-full', undefined)),
    );
  tab.part(Homework).change('key', (work) => withAnswer(work, 1, 0, [3]));
  handIn(tab, tab.part(Assignments).add(newFolder(ASSIGNMENT, true, '')), 'A');
  tab.part(Programs).type('print(1)');
  const backup = await backUp(tab);
  expect([tab.saves.atRisk, tab.saves.losses.length]).toEqual([true, 3]);
  const elsewhere = await newTab();
  await restore(elsewhere, backup);
  expect([elsewhere.part(Homework).get('key').answers, await gradebooks(elsewhere)]).toEqual([
    [[3]],
    [['A']],
  ]);

  full.mockRestore();
  tab.saves.saveAgain();
  await tab.saves.settled();
  expect([tab.saves.atRisk, await gradebooks(tab)]).toEqual([false, [['A']]]);
  expect(await contentsOfBackup(backup)).toEqual({ mazes: 1, assignment: 1, homework: 1, program: 1 });
});

it('a file of mazes alone holds no class list', async () => {
  const tab = await newTab();
  tab.part(Assignments).add(newFolder(ASSIGNMENT, true, 'S1 Ada'));
  expect(await (await backUp(tab)).text()).toContain('Ada');
  const mazes = await backUp(tab, 'mazes');
  expect(await mazes.text()).not.toContain('Ada');
  expect(await contentsOfBackup(mazes)).toEqual({ mazes: 1, assignment: 0, homework: 0, program: 0 });
});
