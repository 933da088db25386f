import { msg } from '@lit/localize';
import { idOf, type Assignment } from '../../../worker/exercises/assignment.js';
import { originalId } from '../../storage/documents.js';
import { DocumentStore } from './document-store.js';
import { isWork, mergeWork, type Work } from './work.js';
import type { Workspace } from '../workspace.js';

/** Students' answers, kept by assignment and by ID. */
export class Homework extends DocumentStore<Work> {
  constructor(private readonly workspace: Workspace) {
    super(workspace, {
      name: 'homework',
      isSound: isWork,
      merge: (ours, theirs) =>
        originalId(ours) === originalId(theirs) ? mergeWork(ours.body, theirs.body) : undefined,
      loss: () => msg('Your answers are not saved. Hand them in first.'),
    });
  }

  keyOf(assignment: Assignment, student: string): string {
    return `${idOf(assignment)} ${student.replaceAll('~', ' ')}`;
  }

  /** Who is at work in this tab. The next user of the computer is asked afresh. */
  studentOn(assignment: Assignment): string | undefined {
    const [id, student] = [this.workspace.tabPreferences.read('homework')].flat();
    return id === idOf(assignment) && typeof student === 'string' ? student : undefined;
  }

  signIn(assignment: Assignment, student: string | undefined): void {
    this.workspace.tabPreferences.write('homework', student ? [idOf(assignment), student] : null);
    this.set();
  }
}
