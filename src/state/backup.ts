import { msg, str } from '@lit/localize';
import { MazeError } from '../../worker/maze/errors.js';
import { number } from '../i18n/format.js';
import { backupHeader, backupLine, documentLine, openBackup } from '../storage/backup-file.js';
import type { Summary } from '../storage/database.js';
import { Documents, type StoredDocument } from '../storage/documents.js';
import { type MazeRecord } from '../storage/records.js';
import { Assignments } from './assignments.js';
import { Programs } from './programs.js';
import { storeInGroups } from './store-in-groups.js';
import type { Workspace } from './workspace.js';

/** The whole library as one file. The text of a damaged record goes in too. */
export async function backUp({
  openMaze,
  own,
  storage,
}: Pick<Workspace, 'openMaze' | 'own' | 'storage'>): Promise<Blob> {
  await openMaze.settled();
  await Promise.all([own(Programs).settled(), own(Assignments).settled()]);
  const { summaries, damaged } = await storage.list();
  const lines: Blob[] = [];
  for (const id of [...summaries.map((summary) => summary.id), ...damaged]) {
    const { summary, text, findings } = await storage.load(id);
    const about = summary ?? { id, name: '', kept: true, created: 0, updated: 0 };
    if (text !== undefined) lines.push(new Blob([backupLine({ ...about, text, findings })]));
  }
  const documents = await new Documents(storage).list();
  return new Blob([backupHeader(lines.length, documents.length), ...lines, ...documents.map(documentLine)], {
    type: 'application/octet-stream',
  });
}

export async function restore(
  workspace: Pick<Workspace, 'engine' | 'jobs' | 'notices' | 'storage'>,
  file: Blob,
): Promise<void> {
  const { notices, storage } = workspace;
  notices.dismiss('restore');
  const { expected, entries } = await openBackup(file);
  storage.askForPersistence();
  const added: Summary[] = [];
  const documents: StoredDocument[] = [];
  let [lines, read] = [0, 0];

  async function* mazes(): AsyncGenerator<MazeRecord> {
    for await (const entry of entries) {
      lines++;
      if (entry && 'kind' in entry) {
        read++;
        documents.push(entry);
        continue;
      }
      const description = entry && (await descriptionOf(workspace, entry.text));
      if (!entry || !description) continue;
      const { text, findings, ...about } = entry;
      read++;
      yield { text, findings, summary: { ...description, ...about } };
    }
  }
  const isWhole = await storeInGroups(
    workspace,
    () => msg('Restoring…'),
    mazes(),
    () => lines / (expected ?? Infinity),
    async (group) => {
      added.push(...(await storage.merge(group)));
    },
  );

  const merged = await new Documents(storage).merge(documents);
  const restored = added.length + merged.length;
  const recent = added.filter(({ kept }) => !kept).map(({ id }) => id);
  const areKept = recent.length > 0 && !(await storage.releaseIfRoom(recent));
  const unreadable = Math.max(isWhole ? (expected ?? 0) : 0, lines) - read;
  notices.show({
    topic: 'restore',
    isProblem: unreadable > 0 || expected === undefined,
    text: () =>
      [
        !isWhole && msg('Cancelled.'),
        msg(str`Restored: ${number(restored)}. Already here: ${number(read - restored)}.`),
        unreadable > 0 && msg(str`Damaged or missing in the file: ${number(unreadable)}.`),
        expected === undefined &&
          msg('The file’s first line is damaged, so Clew cannot tell whether any maze is missing.'),
        merged.some(({ kind, isBeside }) => kind === 'program' && isBeside) &&
          msg('Your code is unchanged. The backup’s is under “Other versions” in Check.'),
        areKept && msg('Recent has no room for the backup’s recent mazes, so they are now kept.'),
      ]
        .filter(Boolean)
        .join(' '),
  });
}

/** Undefined for a text that is damaged. */
function descriptionOf({ engine }: Pick<Workspace, 'engine'>, text: string) {
  return engine
    .ask((service) => service.describe(text))
    .catch((error: unknown) => {
      if (!(error instanceof MazeError) || error.code === 'worker-died') throw error;
      return undefined;
    });
}
