import { expect, it } from 'vitest';
import { idOf } from '../../../worker/exercises/assignment.js';
import { handInCode } from '../../../worker/exercises/hand-in.js';
import {
  isFolder,
  mergeFolders,
  newFolder,
  withChoice,
  withFound,
  withoutSkipped,
  withPutBack,
  withRemoved,
} from './assignment-folder.js';

const ASSIGNMENT = { title: '', side: 5, tasks: ['path'], seed: 1 };
const EMPTY = newFolder(ASSIGNMENT, true, '');
const handIn = (cell, student = '0071', time = 0) => ({
  assignment: idOf(ASSIGNMENT),
  student,
  name: '',
  time,
  answers: [[cell]],
});
const [A, B, C] = [1, 2, 3].map((cell) => handIn(cell));
const given = (folder, ...handIns) =>
  withFound(
    folder,
    handIns.map((own) => ({ file: 'a.txt', handIn: own })),
  );
const choosing = (folder, own) => withChoice(folder, [handInCode(own)], folder.handIns);
const codes = (...handIns) => handIns.map(handInCode);
const codesIn = ({ handIns }) => handIns.map(({ code }) => code);
const CHOSEN = choosing(given(EMPTY, A, B), A);

it('a choice is undone only by new answers from its student', () => {
  expect(given(CHOSEN, A, B, handIn(2, '0071', 5000), handIn(3, '0072')).chosen).toEqual(codes(A));
  expect(given(CHOSEN, C).chosen).toEqual([]);
  expect(choosing(CHOSEN, B).chosen).toEqual(codes(B));
});

it('a choice is not made if another tab has added a hand-in meanwhile', () => {
  expect(withChoice(given(EMPTY, A, B, C), codes(A), CHOSEN.handIns).chosen).toEqual([]);
});

it('a merge keeps a choice that was made among all the hand-ins, and ours first', () => {
  const bothWays = (one, other) => [mergeFolders(one, other).chosen, mergeFolders(other, one).chosen];
  expect(bothWays(CHOSEN, given(EMPTY, B))).toEqual([codes(A), codes(A)]);
  expect(bothWays(CHOSEN, given(EMPTY, C))).toEqual([[], []]);
  expect(bothWays(CHOSEN, choosing(CHOSEN, B))).toEqual([codes(A), codes(B)]);
  expect(bothWays(CHOSEN, choosing(given(CHOSEN, C), C))).toEqual([codes(C), codes(C)]);
});

it('a merge takes the chosen columns with their class list, and adds nothing to a folder merged with itself', () => {
  const listed = newFolder(ASSIGNMENT, true, '1,A', { id: 'B' });
  expect(mergeFolders(EMPTY, listed)).toEqual(listed);
  expect(mergeFolders({ ...EMPTY, classList: '2,B' }, listed).columns).toBeUndefined();
  expect(mergeFolders(CHOSEN, CHOSEN)).toStrictEqual(CHOSEN);
});

it('a removed hand-in stays out when it is dropped or merged again, until it is put back', () => {
  const removed = withRemoved(given(CHOSEN, handIn(1, '0071', 5000)), A);
  expect([isFolder(removed), codesIn(removed), removed.chosen]).toEqual([true, codes(B), []]);
  expect(codesIn(given(removed, A, B))).toEqual(codes(B));
  expect(codesIn(mergeFolders(removed, CHOSEN))).toEqual(codes(B));
  expect(codesIn(withPutBack(removed, handInCode(A)))).toEqual(codes(B, A));
});

it('every unread file stays listed until it is read or dismissed', () => {
  const many = withFound(
    EMPTY,
    Array.from({ length: 600 }, (_, at) => ({ file: `${at}.pdf`, problem: 'foreign' })),
  );
  expect(many.skipped).toHaveLength(600);
  expect(withoutSkipped(many, many.skipped.slice(1)).skipped).toEqual([many.skipped[0]]);

  const faults = [
    { file: 'all.zip', problem: 'zip-damaged' },
    { file: 'a.txt', problem: 'damaged' },
  ];
  const again = withFound(given(withFound(EMPTY, faults), A), [{ file: 'all.zip/b.txt', handIn: B }]);
  expect(again.skipped).toEqual([faults[1]]);
});
