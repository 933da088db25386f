import { msg, str } from '@lit/localize';
import { TO_THE_END } from '../../engine/engine.js';
import type { Summary } from '../../storage/database.js';
import { goingTo, opening, together } from '../../state/app-state.js';
import { copyName } from '../../state/saves/copy-names.js';
import { openingLabel } from '../../state/address/follow-link.js';
import { GoneRecords } from '../../state/saves/gone-records.js';
import { formFor, makingOf } from '../../state/maze-form.js';
import { fetchMaze, recordFor } from '../../state/saves/stored-mazes.js';
import type { Workspace } from '../../state/workspace.js';

/** What the user can do to the mazes in the library. */
export class Library {
  /** Each delete that has not been undone or dismissed, oldest first. */
  private undoable: { id: string; title: string; undo: () => Promise<void> }[] = [];

  constructor(private readonly workspace: Workspace) {
    this.workspace.storage.onChange(() => void this.forgetReturned().catch(() => undefined));
  }

  /** @param summary Fills in the form while the maze is on its way. */
  open(id: string, summary?: Summary): Promise<boolean> {
    return this.workspace.app.intend({
      label: openingLabel,
      meanwhile: ({ form }) => ({
        form: summary ? formFor(form, summary, summary.making ?? makingOf(summary)) : form,
      }),
      work: async (signal) => together(opening(await fetchMaze(this.workspace, id, signal)), goingTo('lab')),
    });
  }

  /** Keeps a maze of Recent for good, perhaps under a new name. */
  async keep(summary: Summary, name?: string): Promise<void> {
    await this.workspace.storage.keep(summary, name);
  }

  async duplicate(id: string, title: string): Promise<void> {
    const { maze, findings, summary } = await fetchMaze(this.workspace, id, TO_THE_END);
    const copy = {
      maze: { ...maze, name: copyName(title, 'copy') },
      keep: true,
      findings,
      making: summary?.making,
    };
    await this.workspace.storage.add(await recordFor(this.workspace, copy));
  }

  async remove(id: string, title: string): Promise<void> {
    const { notices, storage } = this.workspace;
    if (!notices.isShowing('undo')) this.undoable = [];
    this.undoable.push({ id, title, undo: await storage.delete(id) });
    new GoneRecords(this.workspace).noteDeleted(id);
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
