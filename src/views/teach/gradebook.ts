/** The class, row by row. */
import { msg } from '@lit/localize';
import type { Assignment } from '../../../worker/assignments/assignment.js';
import { handInsIn, type HandIn } from '../../../worker/assignments/hand-in.js';
import type { Mark, MistakeKind } from '../../../worker/assignments/marking.js';
import { studentId } from '../../../worker/assignments/student-id.js';
import { mistakeNames, taskNames } from '../../i18n/words/assignments.js';
import type { Folder } from '../../state/assignment-folder.js';
import { csvOf } from '../open/csv.js';
import { rosterIn } from './roster.js';

export interface Submission {
  code: string;
  file: string;
  handIn: HandIn;
}
export type Marked = Submission & { marks: Mark[] };

export interface Row {
  id: string;
  name: string;
  /** There is a class list, and it lacks this ID. */
  isUnlisted: boolean;
  /** A file that could not be marked has the ID or the name in its own. */
  hasUnreadFile: boolean;
  /** Those with different answers, the latest first. */
  versions: Marked[];
  /** The only one, or the teacher's choice. */
  counted?: Marked;
}

export const submissionsIn = (handIns: Folder['handIns']): Submission[] =>
  handIns.flatMap((entry) =>
    handInsIn(entry.code).flatMap((handIn) => (typeof handIn === 'string' ? [] : [{ ...entry, handIn }])),
  );

export function rowsOf({ classList, chosen, skipped }: Folder, marked: Marked[]): Row[] {
  const names = new Map(rosterIn(classList).map(({ id, name }) => [id, name]));
  const byStudent = Map.groupBy(
    marked.toSorted((a, b) => b.handIn.time - a.handIn.time),
    ({ handIn }) => handIn.student,
  );
  const others = [...byStudent.keys()]
    .filter((id) => !names.has(id))
    .sort(new Intl.Collator('en', { numeric: true }).compare);
  return [...names.keys(), ...others].map((id) => {
    const all = byStudent.get(id) ?? [];
    const alike = [...Map.groupBy(all, ({ handIn }) => handIn.answers.join(';').replace(/;+$/, '')).values()];
    const picked =
      alike.length === 1 ? alike[0] : alike.find((group) => group.some(({ code }) => chosen.includes(code)));
    return {
      id,
      name: (names.get(id) ?? '') || (all.at(0)?.handIn.name ?? ''),
      isUnlisted: names.size > 0 && !names.has(id),
      hasUnreadFile: skipped.some(({ file }) =>
        [id, studentId(names.get(id) ?? '')].some(
          (word) => word.length > 1 && studentId(file).includes(word),
        ),
      ),
      versions: alike.map(([latest]) => latest),
      counted: picked?.[0],
    };
  });
}

export const sumOf = (marks: readonly Mark[], what: 'marks' | 'outOf' = 'marks'): number =>
  marks.reduce((sum, mark) => sum + mark[what], 0);

export const firstMistake = (marks: readonly Mark[]): Mark | undefined =>
  marks.find(({ mistake }) => mistake && mistake.kind !== 'blank') ?? marks.find(({ mistake }) => mistake);

/** Each with the number of students who made it. */
export function commonestMistakes(rows: Row[]): [MistakeKind, number][] {
  const kinds = rows.flatMap(({ counted }) => [
    ...new Set(counted?.marks.flatMap(({ mistake }) => mistake?.kind ?? [])),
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

export function remarkOn({ versions, counted, isUnlisted, hasUnreadFile }: Row): string {
  const remarks = [
    versions.length === 0 &&
      (hasUnreadFile ? msg('A file with this name could not be marked') : msg('Not handed in')),
    versions.length > 1 && (counted ? msg('Chosen from several') : msg('Several hand-ins: choose one')),
    isUnlisted && msg('Not on the class list'),
  ];
  return remarks.filter(Boolean).join(' · ');
}

export function gradebookCsv({ tasks }: Assignment, rows: Row[]): string {
  const sample = rows.find(({ versions }) => versions.length > 0)?.versions[0].marks ?? [];
  const ofTask = (marks: Mark[]) => [...tasks.map((id) => marks.filter(({ task }) => task === id)), marks];
  const headings = [...tasks.map((id) => taskNames[id]()), msg('Total')];
  return csvOf([
    [
      msg('Student ID'),
      msg('Name'),
      ...ofTask(sample).map((marks, at) =>
        sample.length > 0 ? `${headings[at]} (${sumOf(marks, 'outOf')})` : headings[at],
      ),
      msg('First mistake'),
      msg('Remarks'),
    ],
    ...rows.map((row) => {
      const kind = firstMistake(row.counted?.marks ?? [])?.mistake?.kind;
      return [
        { id: row.id },
        row.name,
        ...ofTask(row.counted?.marks ?? []).map((marks) => (row.counted ? sumOf(marks) : '')),
        kind ? mistakeNames[kind]() : '',
        remarkOn(row),
      ];
    }),
  ]);
}
