import { msg, str } from '@lit/localize';
import { MazeError } from '../../../worker/maze/errors.js';
import { TO_THE_END } from '../../engine/engine.js';
import { number } from '../../i18n/format.js';
import { backupHeader, backupLine, documentLine, openBackup } from '../../storage/backup-file.js';
import type { Summary } from '../../storage/database.js';
import { Documents, type StoredDocument } from '../../storage/documents.js';
import { type MazeRecord } from '../../storage/records.js';
import { Assignments } from './assignments.js';
import type { DocumentStore } from './document-store.js';
import { Homework } from './homework.js';
import { Programs } from './programs.js';
import { storeInGroups } from './store-in-groups.js';
import type { Workspace } from '../workspace.js';

/** What could not be saved takes the place of its stored version, for that is when a backup is needed most. */
async function allDocuments({ saves, storage }: Workspace): Promise<StoredDocument[]> {
  const all = [...(await new Documents(storage).list()), ...saves.unwritten];
  return [...new Map(all.map((document) => [`${document.kind} ${document.id}`, document])).values()];
}

/** The library as one file. The text of a damaged record goes in too. */
export async function backUp(
  workspace: Workspace,
  scope: 'everything' | 'mazes' = 'everything',
): Promise<Blob> {
  const { part, saves, storage } = workspace;
  // Code that was typed just before a reload is written only once its store is made.
  part(Programs);
  await saves.settled();
  const { summaries, damaged } = await storage.list();
  const lines: Blob[] = [];
  for (const id of [...summaries.map((summary) => summary.id), ...damaged]) {
    const { summary, text, findings } = await storage.load(id);
    const about = summary ?? { id, name: '', kept: true, created: 0, updated: 0 };
    if (text !== undefined) lines.push(new Blob([backupLine({ ...about, text, findings })]));
  }
  const documents = scope === 'mazes' ? [] : await allDocuments(workspace);
  return new Blob([backupHeader(lines.length, documents.length), ...lines, ...documents.map(documentLine)], {
    type: 'application/octet-stream',
  });
}

/** Merges a backup's documents into a store. Returns how many brought something new. */
async function absorbAll<Body>(
  store: DocumentStore<Body>,
  documents: readonly StoredDocument[],
): Promise<number> {
  await store.settled();
  const news = documents
    .filter(store.accepts)
    .filter(({ id, body, updated }) => store.absorb(id, body, updated));
  await store.settled();
  if (news.length > 0 && store.state.failure) throw store.state.failure as Error;
  return news.length;
}

export async function restore(workspace: Workspace, file: Blob): Promise<void> {
  await workspace.saves.guard(mergeBackup(workspace, file));
}

async function mergeBackup(workspace: Workspace, file: Blob): Promise<void> {
  const { notices, part, storage } = workspace;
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

  const [assignments, homework] = [part(Assignments), part(Homework)];
  const sparesOf = () => homework.state.list.flatMap(({ body }) => body.spares?.flat() ?? []).length;
  await homework.settled();
  const sparesBefore = sparesOf();
  const absorbed = (await absorbAll(assignments, documents)) + (await absorbAll(homework, documents));
  const merged = await new Documents(storage).merge(
    documents.filter((document) => ![assignments, homework].some((store) => store.accepts(document))),
  );
  const hasOtherAnswers = sparesOf() > sparesBefore;
  const restored = added.length + absorbed + merged.length;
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
        hasOtherAnswers &&
          msg('Your answers are unchanged. Where the backup’s differ, the question offers “Switch answers”.'),
        areKept && msg('Recent has no room for the backup’s recent mazes, so they are now kept.'),
      ]
        .filter(Boolean)
        .join(' '),
  });
}

/** Undefined for a text that is damaged. */
function descriptionOf({ engine }: Pick<Workspace, 'engine'>, text: string) {
  return engine
    .ask((service) => service.describe(text), TO_THE_END)
    .catch((error: unknown) => {
      if (!(error instanceof MazeError) || error.code === 'worker-died') throw error;
      return undefined;
    });
}
