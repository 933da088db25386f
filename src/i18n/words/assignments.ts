import { msg, str } from '@lit/localize';
import type { Assignment, TaskId } from '../../../worker/assignments/assignment.js';
import { ZIP_LIMITS } from '../../../worker/assignments/limits.js';
import type { MistakeKind } from '../../../worker/assignments/marking.js';
import type { Question } from '../../../worker/assignments/questions.js';
import type { Unreadable } from '../../../worker/assignments/unpack.js';
import { settled } from '../../../worker/solvers/rules.js';
import { byteSize, dimensions, number } from '../format.js';
import { textbookNames } from './variants.js';

export const taskNames: Record<TaskId, () => string> = {
  'dfs-trace': () => msg('DFS trace'),
  'bfs-trace': () => msg('BFS trace'),
  path: () => msg('Shortest path'),
  'dfs-next': () => msg('DFS: next cell'),
  'bfs-next': () => msg('BFS: next cell'),
  'dfs-frontier': () => msg('DFS: the stack'),
  'bfs-frontier': () => msg('BFS: the queue'),
};

export const titleOf = ({ title }: Assignment): string => title.trim() || msg('Untitled assignment');

export const factsOf = ({ tasks, side, textbook }: Assignment): string =>
  [
    msg(str`Tasks: ${tasks.length}`),
    dimensions({ rows: side, cols: side }),
    textbookNames[textbook ?? 'clew'](),
  ].join(' · ');

/** What a question asks, on screen and on paper. */
export function promptOf({ kind, rules, given }: Question): string {
  if (kind === 'trace')
    return msg(
      'A is marked first. Give the other cells, B included, in the order that they are marked, until the search stops.',
    );
  if (kind === 'path') return msg('Give a shortest path, cell by cell, from the one after A as far as B.');
  const stopped = msg(
    str`The numbers show the order of marking, with A as 1. Cell ${given.length} has just been marked.`,
  );
  const question =
    kind === 'next'
      ? msg('Which cell is marked next?')
      : rules.algorithm === 'dfs'
        ? msg('Which cells are on the stack? Give them from the bottom.')
        : msg('Which cells are in the queue? Give them from the front.');
  const isEarly = settled(rules).marking === 'pop' ? [msg('Its neighbours have not gone in yet.')] : [];
  return [stopped, ...isEarly, question].join(' ');
}

export const structureLabel = ({ rules }: Question): string =>
  rules.algorithm === 'dfs'
    ? msg('The stack, bottom first. Its cells have dots')
    : msg('The queue, front first. Its cells have dots');

export const mistakeNames: Record<MistakeKind, () => string> = {
  blank: () => msg('Left blank'),
  'stopped-early': () => msg('Stopped too early'),
  'went-on': () => msg('Went on past the end'),
  marked: () => msg('Chose a marked cell'),
  order: () => msg('Tried neighbours out of order'),
  'back-of-queue': () => msg('Took from the back of the queue'),
  'out-of-turn': () => msg('Took from the middle of the queue'),
  'wrong-backtrack': () => msg('Went on from the wrong cell of the stack'),
  wall: () => msg('Went through a wall'),
  jump: () => msg('Chose a cell out of reach'),
  longer: () => msg('Took a longer way'),
  reversed: () => msg('Listed them from the wrong end'),
  'has-left': () => msg('Listed a cell that has left'),
  'not-in-yet': () => msg('Listed a cell that has not gone in'),
  misplaced: () => msg('Left one out, or listed them out of order'),
};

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
