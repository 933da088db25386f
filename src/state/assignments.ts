import { assignmentIn, assignmentText, idOf, type Assignment } from '../../worker/assignments/assignment.js';
import { handInCode } from '../../worker/assignments/hand-in.js';
import type { Found, Unreadable } from '../../worker/assignments/unpack.js';
import { freshSeed } from '../../worker/maze/random.js';
import { DocumentStore } from './document-store.js';
import type { Workspace } from './workspace.js';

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

function isFolder(body: unknown): body is Folder {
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

export class Assignments extends DocumentStore<Folder> {
  constructor(private readonly workspace: Workspace) {
    super(workspace, 'assignment', isFolder);
  }

  /** The folder that holds the assignment with this id. */
  holding(id: string): string | undefined {
    return this.state.list.find(({ body }) => idOf(assignmentOf(body)) === id)?.id;
  }

  /** Returns the new folder's id. It starts with the class of the last one. */
  add(
    assignment: Assignment,
    isHandedOut = false,
    classList = this.state.list.at(0)?.body.classList ?? '',
  ): string {
    const id = `${freshSeed().toString(36)}${freshSeed().toString(36)}`;
    this.workspace.storage.askForPersistence();
    this.put(id, {
      assignment: assignmentText(assignment),
      isHandedOut,
      classList,
      handIns: [],
      chosen: [],
      skipped: [],
    });
    return id;
  }

  change(id: string, changes: Partial<Folder>): void {
    const folder = this.get(id);
    if (folder) this.put(id, { ...folder, ...changes });
  }

  /** Students may be at work on one that was handed out, so that one stays, and the id of a new one is returned. */
  edit(id: string, changes: Partial<Assignment>): string {
    const folder = this.get(id);
    if (!folder) return id;
    const assignment = { ...assignmentOf(folder), ...changes };
    if (folder.isHandedOut) return this.add({ ...assignment, seed: freshSeed() }, false, folder.classList);
    this.change(id, { assignment: assignmentText(assignment) });
    return id;
  }

  /** Keeps those that are for this assignment, and returns how many were new. */
  receive(id: string, found: readonly Found[]): number {
    const folder = this.get(id);
    if (!folder) return 0;
    const own = idOf(assignmentOf(folder));
    const entries = found.flatMap(({ file, ...rest }) =>
      'handIn' in rest && rest.handIn.assignment === own ? [{ code: handInCode(rest.handIn), file }] : [],
    );
    const handIns = [
      ...new Map([...folder.handIns, ...entries].map((entry) => [entry.code, entry])).values(),
    ];
    const unmarked = found.flatMap((entry): Folder['skipped'] =>
      'problem' in entry
        ? [entry]
        : entry.handIn.assignment === own
          ? []
          : [{ file: entry.file, problem: 'other-assignment' }],
    );
    const files = new Set(found.map(({ file }) => file));
    const skipped = [...unmarked, ...folder.skipped.filter(({ file }) => !files.has(file))].slice(
      0,
      MOST_SKIPPED,
    );
    this.change(id, { handIns, skipped, isHandedOut: folder.isHandedOut || entries.length > 0 });
    return handIns.length - folder.handIns.length;
  }
}
