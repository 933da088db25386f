/** Files that are given to Teach: hand-ins, or else mazes for the class table. */
import { msg } from '@lit/localize';
import { idOf } from '../../../worker/assignments/assignment.js';
import type { Found } from '../../../worker/assignments/unpack.js';
import { pageError } from '../../i18n/words/problems.js';
import { assignmentOf, withFound } from '../../state/assignment-folder.js';
import { Assignments } from '../../state/assignments.js';
import type { Incoming } from '../../state/dialogs.js';
import { Store } from '../../state/store.js';
import type { Workspace } from '../../state/workspace.js';

export type Stage = 'set' | 'hand-out' | 'mark' | 'print';

interface Delivery {
  added: number;
  known: number;
}

/** For each assignment: where the teacher is in it, and what became of the last files. */
export class Desk extends Store<Partial<Record<string, { stage: Stage; delivery?: Delivery }>>> {
  constructor() {
    super({});
  }

  turnTo(id: string, stage: Stage, delivery = this.state[id]?.delivery): void {
    this.set({ [id]: { stage, delivery } });
  }
}

async function findAll({ engine, jobs }: Workspace, files: readonly Incoming[]): Promise<Found[]> {
  const reading = new AbortController();
  return jobs.run(
    { label: () => msg('Reading the hand-ins…'), cancel: () => reading.abort() },
    async (progress) => {
      const found: Found[] = [];
      for (const [at, { name, content }] of files.entries()) {
        // A file may be gone, or locked, by the time that it is read.
        const unread = (): Found[] => (reading.signal.throwIfAborted(), [{ file: name, problem: 'damaged' }]);
        found.push(
          ...(await engine
            .ask((service) => service.findHandIns(name, content), reading.signal)
            .catch(unread)),
        );
        progress(at / files.length);
      }
      return found;
    },
  );
}

export async function takeFiles(workspace: Workspace, files: readonly Incoming[]): Promise<void> {
  const { dialogs, app, own } = workspace;
  if (files.length === 0) throw pageError('empty-folder', undefined);
  const assignments = own(Assignments);
  const open = app.state.view === 'teach' ? app.state.topic : undefined;
  const found = await findAll(workspace, files);
  await assignments.settled();
  const ids = found.flatMap((entry) => ('handIn' in entry ? [entry.handIn.assignment] : []));
  const commonest = [...Map.groupBy(ids, (id) => id)]
    .sort((a, b) => b[1].length - a[1].length)
    .flatMap(([id]) => assignments.holding(id) ?? []);
  // Files go to the open assignment, unless they are all for another that is kept here.
  const id =
    assignments.get(open) && (commonest.length === 0 || commonest.includes(open ?? ''))
      ? open
      : commonest.at(0);
  const folder = assignments.get(id);
  if (!id || !folder) {
    if (ids.length > 0) throw pageError('assignment-unknown', undefined);
    dialogs.preview(files);
    return;
  }

  const isOwn = (assignment: string) => assignment === idOf(assignmentOf(folder));
  const added = withFound(folder, found).handIns.length - folder.handIns.length;
  assignments.change(id, (old) => withFound(old, found));
  own(Desk).turnTo(id, 'mark', { added, known: ids.filter(isOwn).length - added });
  app.go('teach', id);
}
