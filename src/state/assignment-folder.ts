/** A teacher's copy of an assignment, and the changes that can be made to it. Each change is a pure function. */
import { assignmentIn, assignmentText, idOf, type Assignment } from '../../worker/assignments/assignment.js';
import { handInCode } from '../../worker/assignments/hand-in.js';
import type { Found, Unreadable } from '../../worker/assignments/unpack.js';

/** A teacher's assignment with all that came in for it. It holds no marks: they are worked out each time. */
export interface Folder {
  /** As in its link. */
  assignment: string;
  isHandedOut: boolean;
  classList: string;
  handIns: { code: string; file: string }[];
  /** The codes that count, where a student handed in several. */
  chosen: string[];
  /** The files that held nothing to mark. */
  skipped: { file: string; problem: Unreadable | 'other-assignment' }[];
}

const MOST_SKIPPED = 500;

export function isFolder(body: unknown): body is Folder {
  const { assignment, classList, handIns, chosen, skipped } = Object(body) as Record<string, unknown>;
  const hasTexts = (entry: unknown, ...names: string[]) =>
    names.every((name) => typeof (Object(entry) as Record<string, unknown>)[name] === 'string');
  return (
    typeof assignment === 'string' &&
    typeof assignmentIn(assignment) === 'object' &&
    typeof classList === 'string' &&
    Array.isArray(chosen) &&
    Array.isArray(skipped) &&
    skipped.every((entry) => hasTexts(entry, 'file', 'problem')) &&
    Array.isArray(handIns) &&
    handIns.every((entry) => hasTexts(entry, 'code', 'file'))
  );
}

export const assignmentOf = (folder: Folder): Assignment => assignmentIn(folder.assignment) as Assignment;

export const newFolder = (assignment: Assignment, isHandedOut: boolean, classList: string): Folder => ({
  assignment: assignmentText(assignment),
  isHandedOut,
  classList,
  handIns: [],
  chosen: [],
  skipped: [],
});

const lastOfEach = <T>(entries: T[], keyOf: (entry: T) => string): T[] => [
  ...new Map(entries.map((entry) => [keyOf(entry), entry])).values(),
];

/** Keeps the hand-ins that are for this assignment, and lists the other files as skipped. */
export function withFound(folder: Folder, found: readonly Found[]): Folder {
  const own = idOf(assignmentOf(folder));
  const entries = found.flatMap(({ file, ...rest }) =>
    'handIn' in rest && rest.handIn.assignment === own ? [{ code: handInCode(rest.handIn), file }] : [],
  );
  const unmarked = found.flatMap((entry): Folder['skipped'] =>
    'problem' in entry
      ? [entry]
      : entry.handIn.assignment === own
        ? []
        : [{ file: entry.file, problem: 'other-assignment' }],
  );
  const files = new Set(found.map(({ file }) => file));
  return {
    ...folder,
    handIns: lastOfEach([...folder.handIns, ...entries], ({ code }) => code),
    skipped: [...unmarked, ...folder.skipped.filter(({ file }) => !files.has(file))].slice(0, MOST_SKIPPED),
    isHandedOut: folder.isHandedOut || entries.length > 0,
  };
}

/** Two copies of one assignment as one, with all that came in for either. Where they differ, `ours` wins. */
export const mergeFolders = (ours: Folder, theirs: Folder): Folder => ({
  ...ours,
  isHandedOut: ours.isHandedOut || theirs.isHandedOut,
  classList: ours.classList || theirs.classList,
  handIns: lastOfEach([...ours.handIns, ...theirs.handIns], ({ code }) => code),
  chosen: [...new Set([...ours.chosen, ...theirs.chosen])],
  skipped: lastOfEach([...ours.skipped, ...theirs.skipped], ({ file }) => file),
});
