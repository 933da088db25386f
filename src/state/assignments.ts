import { assignmentText, idOf, type Assignment } from '../../worker/assignments/assignment.js';
import { freshSeed } from '../../worker/maze/random.js';
import { assignmentOf, isFolder, newFolder, type Folder } from './assignment-folder.js';
import { DocumentStore } from './document-store.js';
import type { Workspace } from './workspace.js';

export class Assignments extends DocumentStore<Folder> {
  constructor(private readonly workspace: Workspace) {
    super(workspace, 'assignment', isFolder);
  }

  /** The folder that holds the assignment with this id. */
  holding(id: string): string | undefined {
    return this.state.list.find(({ body }) => idOf(assignmentOf(body)) === id)?.id;
  }

  /** Returns the new folder's id. */
  add(folder: Folder): string {
    const id = `${freshSeed().toString(36)}${freshSeed().toString(36)}`;
    this.workspace.storage.askForPersistence();
    this.put(id, folder);
    return id;
  }

  /** `change` must be pure: it is applied to the folder on show, and again to the stored one, which may be newer. */
  change(id: string, change: (folder: Folder) => Folder): void {
    const folder = this.get(id);
    if (folder) this.put(id, change(folder));
  }

  /** Students may be at work on one that was handed out, so that one stays, and the id of a new one is returned. */
  edit(id: string, changes: Partial<Assignment>): string {
    const folder = this.get(id);
    if (!folder) return id;
    const assignment = { ...assignmentOf(folder), ...changes };
    if (folder.isHandedOut)
      return this.add(
        newFolder({ ...assignment, seed: freshSeed() }, false, folder.classList, folder.columns),
      );
    this.change(id, (draft) => ({ ...draft, assignment: assignmentText(assignment) }));
    return id;
  }
}
