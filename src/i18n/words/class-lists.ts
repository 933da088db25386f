import { msg, str } from '@lit/localize';
import type { LeftOutReason, ListFileProblem, Student } from '../../../worker/exercises/class-list/read.js';
import { LONGEST_ID } from '../../../worker/exercises/student-id.js';
import { number } from '../format.js';

export const leftOutWords: Record<LeftOutReason, () => string> = {
  heading: () => msg('These are headings.'),
  note: () => msg('This is a title or a note.'),
  'test-student': () => msg('This is the course site’s test student.'),
  'no-id': () => msg('It has no ID.'),
  rounded: () => msg('The spreadsheet has rounded this ID.'),
  'long-id': () => msg(str`Its ID has over ${LONGEST_ID} characters.`),
  repeat: () => msg('An earlier line has the same ID.'),
};

/** Whether a student may be missing from the class because of it. */
export const mayBeStudent = (reason: LeftOutReason): boolean =>
  !['heading', 'note', 'test-student'].includes(reason);

export const standInWords: Record<NonNullable<Student['standIn']>, (count: number) => string> = {
  username: (count) =>
    msg(str`Students with no ID, who must type their user name instead: ${number(count)}.`),
  email: (count) =>
    msg(str`Students with no ID, who must type their e-mail address instead: ${number(count)}.`),
  name: (count) => msg(str`Students with no ID, who must type their name instead: ${number(count)}.`),
};

export const listFileWords: Record<ListFileProblem, () => string> = {
  'not-a-list': () =>
    msg('Clew cannot read this file as a class list. Save it as .xlsx or CSV, or paste its cells here.'),
  empty: () => msg('This file has nothing in it.'),
  'too-large': () => msg('This file is too large for a class list.'),
};
