import { msg, str } from '@lit/localize';
import type { Assignment } from '../../../worker/exercises/assignment.js';
import { ZIP_LIMITS } from '../../../worker/exercises/limits.js';
import type { Question } from '../../../worker/exercises/question.js';
import type { Unreadable } from '../../../worker/exercises/unpack.js';
import { byteSize, dimensions, number } from '../format.js';
import { textbookNames } from './variants.js';

export const assignmentTitle = ({ title }: Assignment): string => title.trim() || msg('Untitled assignment');

export const assignmentDetails = ({ tasks, side, textbook }: Assignment): string =>
  [
    msg(str`Tasks: ${tasks.length}`),
    dimensions({ rows: side, cols: side }),
    textbookNames[textbook ?? 'clew'](),
  ].join(' · ');

export const structureLabel = ({ rules }: Question): string =>
  rules.algorithm === 'dfs'
    ? msg('The stack, bottom first. Its cells have dots')
    : msg('The queue, front first. Its cells have dots');

export const unreadableWords: Record<Unreadable | 'other-assignment', () => string> = {
  damaged: () => msg('It is damaged, or cut short.'),
  locked: () => msg('It has a password, or is compressed in a way that Clew cannot read.'),
  newer: () => msg('It was made by a newer Clew.'),
  foreign: () => msg('It holds no hand-in.'),
  'too-large': () => msg(str`It is over ${byteSize(ZIP_LIMITS.fileBytes)}, so it is no hand-in.`),
  'zip-damaged': () =>
    msg('This zip is cut short or damaged, so files may be missing from it. Download it again.'),
  'zip-too-large': () =>
    msg(
      str`This zip passes the limit of ${number(ZIP_LIMITS.files)} files or ${byteSize(ZIP_LIMITS.unpackedBytes)}. The rest of it was not read.`,
    ),
  'other-assignment': () => msg('It is for another assignment.'),
};

export const notAnExam = (): string =>
  msg('This is homework, not an exam. A student can solve any maze in the Lab, and can type any ID.');

/** Goes with the key to a path, which shows only one. */
export const anyShortestPath = (): string => msg('Any other path of the same length is right too.');
