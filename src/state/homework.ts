import { idOf, type Assignment } from '../../worker/assignments/assignment.js';
import type { Answers } from '../../worker/assignments/hand-in.js';
import { DocumentStore } from './document-store.js';
import type { Workspace } from './workspace.js';

export interface Work {
  /** As in its link, so that it can be found again. */
  assignment: string;
  name: string;
  answers: Answers;
}

function isWork(body: unknown): body is Work {
  const { assignment, name, answers } = Object(body) as Record<string, unknown>;
  return (
    typeof assignment === 'string' &&
    typeof name === 'string' &&
    Array.isArray(answers) &&
    answers.every((cells) => Array.isArray(cells) && cells.every(Number.isInteger))
  );
}

/** Students' answers, kept by assignment and by ID. */
export class Homework extends DocumentStore<Work> {
  constructor(private readonly workspace: Workspace) {
    super(workspace, 'homework', isWork);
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
