/** The class, row by row. */
import { msg, str } from '@lit/localize';
import type { Assignment } from '../../../worker/exercises/assignment.js';
import type { Student } from '../../../worker/exercises/class-list/read.js';
import type { Grade } from '../../../worker/exercises/grading.js';
import type { MistakeKind } from '../../../worker/referee/mistakes.js';
import { listOf } from '../../i18n/format.js';
import { taskNames } from '../../../worker/exercises/tasks/wording.js';
import { mistakeName } from '../../i18n/words/mistakes.js';
import {
  submissionsIn,
  versionOf,
  type Folder,
  type Skipped,
  type Submission,
} from '../../state/saves/assignment-folder.js';
import { csvOf } from '../../kit/files/csv.js';
import { Owners } from './owners.js';

export type GradedHandIn = Submission & { grades: Grade[] };

export interface Row {
  id: string;
  name: string;
  /** There is a class list, and it lacks this ID. */
  isUnlisted: boolean;
  /** The student's files that could not be graded. */
  unread: Skipped[];
  /** The other IDs on hand-ins that seem to be this student's. */
  otherIds: string[];
  /** The classmates who seem to have handed in under this ID. */
  borrowers: string[];
  hasRemoved: boolean;
  /** What may be this student's work. Even a file under a classmate's name may hold it. */
  doubt?: 'unread-files' | 'unlisted-ids' | 'classmates-files';
  /** Those with different answers, the latest first. */
  versions: GradedHandIn[];
  /** The only one, or the teacher's choice. */
  counted?: GradedHandIn;
}

export interface Gradebook {
  rows: Row[];
  /** Each file that was not graded, with its student's ID if that is sure. */
  unread: (Skipped & { owner?: string })[];
}

export function gradebookOf(folder: Folder, students: readonly Student[], graded: GradedHandIn[]): Gradebook {
  const names = new Map(students.map(({ id, name }) => [id, name]));
  const byStudent = Map.groupBy(
    graded.toSorted((a, b) => b.handIn.time - a.handIn.time),
    ({ handIn }) => handIn.student,
  );
  const unlisted = [...byStudent.keys()]
    .filter((id) => !names.has(id))
    .sort(new Intl.Collator('en', { numeric: true }).compare);
  const owners = new Owners(students, graded);
  const unread = folder.skipped.map((entry) => ({ ...entry, owner: owners.ofSkipped(entry) }));
  const unreadOf = Map.groupBy(unread, ({ owner }) => owner);
  const otherIdsOf = Map.groupBy(unlisted, (id) => owners.ofUnlisted(byStudent.get(id) ?? []));
  const mistyped = graded.flatMap((one) => {
    const owner = owners.ofMistyped(one);
    return owner ? [{ owner, typed: one.handIn.student }] : [];
  });
  const removed = new Set(submissionsIn(folder.removed).map(({ handIn }) => handIn.student));
  const chosen = new Set(folder.chosen);
  const doubt = unreadOf.has(undefined)
    ? 'unread-files'
    : otherIdsOf.has(undefined)
      ? 'unlisted-ids'
      : unread.length > 0
        ? 'classmates-files'
        : undefined;

  const rows = [...names.keys(), ...unlisted].map((id): Row => {
    const all = byStudent.get(id) ?? [];
    const alike = [...Map.groupBy(all, ({ handIn }) => versionOf(handIn)).values()];
    const picked =
      alike.length === 1 ? alike[0] : alike.find((group) => group.some(({ code }) => chosen.has(code)));
    return {
      id,
      name: (names.get(id) ?? '') || (all.at(0)?.handIn.name ?? ''),
      isUnlisted: names.size > 0 && !names.has(id),
      unread: unreadOf.get(id) ?? [],
      otherIds: [
        ...(otherIdsOf.get(id) ?? []),
        ...new Set(mistyped.flatMap(({ owner, typed }) => (owner === id ? [typed] : []))),
      ],
      borrowers: [...new Set(mistyped.flatMap(({ owner, typed }) => (typed === id ? [owner] : [])))],
      hasRemoved: removed.has(id),
      doubt,
      versions: alike.map(([latest]) => latest),
      counted: picked?.[0],
    };
  });
  return { rows, unread };
}

export const sumOf = (grades: readonly Grade[], what: 'points' | 'outOf' = 'points'): number =>
  grades.reduce((sum, grade) => sum + grade[what], 0);

export const firstMistake = (grades: readonly Grade[]): Grade | undefined =>
  grades.find(({ mistake }) => mistake && mistake.kind !== 'blank') ?? grades.find(({ mistake }) => mistake);

/** Each with the number of students who made it. */
export function commonestMistakes(rows: Row[]): [MistakeKind, number][] {
  const kinds = rows.flatMap(({ counted }) => [
    ...new Set(counted?.grades.flatMap(({ mistake }) => mistake?.kind ?? [])),
  ]);
  return [
    ...Map.groupBy(
      kinds.filter((kind) => kind !== 'blank'),
      (kind) => kind,
    ),
  ]
    .map(([kind, { length }]): [MistakeKind, number] => [kind, length])
    .sort((a, b) => b[1] - a[1]);
}

/** Nothing that came in can be this student's. */
export const isAbsent = ({ versions, unread, otherIds, hasRemoved, doubt }: Row): boolean =>
  versions.length + unread.length + otherIds.length === 0 && !hasRemoved && !doubt;

function whyNoHandIn({ unread, otherIds, hasRemoved, doubt }: Row): string {
  if (otherIds.length > 0) return msg(str`Seems to have handed in as ${listOf(otherIds)}`);
  if (unread.length > 0) return msg('A file with this name could not be graded');
  if (hasRemoved) return msg('Hand-in removed');
  if (doubt === 'unread-files') return msg('Not sure: no hand-in found, but some files were not read');
  if (doubt === 'classmates-files') return msg('Not handed in, unless it is in a classmate’s unread file');
  return doubt
    ? msg('Not sure: no hand-in found, but some IDs are not on the class list')
    : msg('Not handed in');
}

export function remarkOn(row: Row): string {
  const { versions, counted, isUnlisted, unread, otherIds, borrowers } = row;
  // An essay or a photo beside a hand-in is no second hand-in.
  const hasAnother = unread.some(
    ({ problem }) => !['foreign', 'too-large', 'other-assignment'].includes(problem),
  );
  const remarks = [
    versions.length === 0 && whyNoHandIn(row),
    versions.length > 0 && hasAnother && msg('Another file with this name could not be graded'),
    versions.length > 0 &&
      otherIds.length > 0 &&
      msg(str`Seems to have handed in as ${listOf(otherIds)} too`),
    borrowers.length > 0 && msg(str`A hand-in with this ID seems to be from ${listOf(borrowers)}`),
    versions.length > 1 && (counted ? msg('Chosen from several') : msg('Several hand-ins: choose one')),
    isUnlisted && msg('Not on the class list'),
  ];
  return remarks.filter(Boolean).join(' · ');
}

export function gradebookCsv({ tasks }: Assignment, rows: Row[]): string {
  const sample = rows.find(({ versions }) => versions.length > 0)?.versions[0].grades ?? [];
  const ofTask = (grades: Grade[]) => [
    ...tasks.map((id) => grades.filter(({ task }) => task === id)),
    grades,
  ];
  const headings = [...tasks.map((id) => taskNames[id]()), msg('Total')];
  return csvOf([
    [
      msg('Student ID'),
      msg('Name'),
      ...ofTask(sample).map((grades, at) =>
        sample.length > 0 ? `${headings[at]} (${sumOf(grades, 'outOf')})` : headings[at],
      ),
      msg('First mistake'),
      msg('Remarks'),
    ],
    ...rows.map((row) => {
      const kind = firstMistake(row.counted?.grades ?? [])?.mistake?.kind;
      return [
        { id: row.id },
        row.name,
        ...ofTask(row.counted?.grades ?? []).map((grades) => (row.counted ? sumOf(grades) : '')),
        kind ? mistakeName(kind) : '',
        remarkOn(row),
      ];
    }),
  ]);
}
