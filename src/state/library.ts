import { msg, str } from '@lit/localize';
import { copyName } from '../storage/names.js';
import { fetchMaze, recordFor } from './stored-mazes.js';
import type { Workspace } from './workspace.js';

/** What the user can do to the mazes in the library. */
export class Library {
  /** Each delete that has not been undone or dismissed, oldest first. */
  private undoable: { id: string; title: string; undo: () => Promise<void> }[] = [];

  constructor(
    private readonly workspace: Pick<
      Workspace,
      'choices' | 'engine' | 'lab' | 'navigation' | 'notices' | 'openMaze' | 'storage'
    >,
  ) {
    this.workspace.storage.onChange(() => void this.forgetReturned().catch(() => undefined));
  }

  async open(id: string): Promise<void> {
    const { choices, lab, navigation } = this.workspace;
    const { maze, summary, findings } = await fetchMaze(this.workspace, id);
    lab.open(maze, { summary, findings, keep: !summary });
    choices.adopt(maze);
    navigation.go('lab');
  }

  /** Makes sure that the open maze stays in the library. If it could not be saved, the user has been told. */
  async keepOpenMaze(): Promise<void> {
    const { openMaze, storage } = this.workspace;
    const summary = await openMaze.settled();
    if (summary && !summary.kept) await storage.keep(summary, undefined, summary.updated);
  }

  async duplicate(id: string, title: string): Promise<void> {
    const { maze, findings } = await fetchMaze(this.workspace, id);
    const name = copyName(title, (original) => msg(str`${original} (copy)`));
    await this.workspace.storage.add({
      ...(await recordFor(this.workspace, { ...maze, name }, true, findings)),
      numbered: true,
    });
  }

  async remove(id: string, title: string): Promise<void> {
    const { notices, storage } = this.workspace;
    if (!notices.isShowing('undo')) this.undoable = [];
    this.undoable.push({ id, title, undo: await storage.delete(id) });
    this.offerUndo();
  }

  /** A restore, in this tab or another, may bring back a maze that is waiting for Undo. */
  private async forgetReturned(): Promise<void> {
    const { notices, storage } = this.workspace;
    for (const deleted of this.undoable) {
      if (!(await storage.summaryOf(deleted.id))) continue;
      this.undoable = this.undoable.filter((other) => other !== deleted);
      if (notices.isShowing('undo')) this.offerUndo();
    }
  }

  private offerUndo(): void {
    const { notices } = this.workspace;
    const last = this.undoable.at(-1);
    if (!last) return notices.dismiss('undo');
    const undo = async () => {
      try {
        await last.undo();
        this.undoable = this.undoable.filter((deleted) => deleted !== last);
      } finally {
        this.offerUndo();
      }
    };
    notices.show({
      topic: 'undo',
      text: () => msg(str`Deleted “${last.title}”.`),
      action: { label: () => msg('Undo'), run: () => notices.attempt(undo()) },
    });
  }
}
