import { isTime, type Database, type Transaction } from './database.js';

/** Anything small that the user made and that is not a maze. */
export interface StoredDocument {
  kind: string;
  id: string;
  updated: number;
  /** Plain JSON. It may come from a backup, so whoever reads it checks it. */
  body: unknown;
}

export function isDocument(value: unknown): value is StoredDocument {
  const { kind, id, updated, body } = Object(value) as Record<string, unknown>;
  return typeof kind === 'string' && typeof id === 'string' && isTime(updated) && body !== undefined;
}

/** A version that was replaced is stored beside the new one, as `id~suffix`. This gives the `id`. */
export const originalId = ({ id }: StoredDocument): string => id.split('~')[0];

export const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);
const ofKind = (kind: string) => IDBKeyRange.bound([kind], [kind, []]);

async function versionsOf(transaction: Transaction<'readwrite'>, document: StoredDocument) {
  const all = await transaction.objectStore('documents').getAll(ofKind(document.kind));
  return all.filter((other) => originalId(other) === originalId(document));
}

async function putBeside(transaction: Transaction<'readwrite'>, document: StoredDocument): Promise<void> {
  const [suffix] = crypto.getRandomValues(new BigUint64Array(1));
  await transaction
    .objectStore('documents')
    .add({ ...document, id: `${originalId(document)}~${suffix.toString(36)}` });
}

/** The stored documents. No write loses a version that its writer has not seen. */
export class Documents {
  private readonly database: Database;

  constructor({ database }: { database: Database }) {
    this.database = database;
  }

  /** Calls back after each change, made in this tab or another, until the function returned is called. */
  onChange(listener: () => void): () => void {
    const channel = this.channel();
    channel.addEventListener('message', listener);
    return () => channel.close();
  }

  /** The newest first. */
  list(kind?: string): Promise<StoredDocument[]> {
    return this.database.transact('readonly', async (transaction) => {
      const all = await transaction.objectStore('documents').getAll(kind === undefined ? null : ofKind(kind));
      return all.filter(isDocument).sort((a, b) => b.updated - a.updated);
    });
  }

  /**
   * Stores a document or, if its body is undefined, deletes it.
   * @param replacing The body that may be overwritten. Any other that is stored is kept beside the new one.
   */
  save(document: StoredDocument, replacing?: unknown): Promise<void> {
    const { kind, id, body } = document;
    return this.change(async (transaction) => {
      const store = transaction.objectStore('documents');
      const versions = await versionsOf(transaction, document);
      const stored = versions.find((version) => version.id === id);
      const isSafe = (kept: StoredDocument) =>
        [body, replacing, ...versions.filter((other) => other !== kept).map((other) => other.body)].some(
          (known) => isSame(known, kept.body),
        );
      if (stored && !isSafe(stored)) await putBeside(transaction, stored);
      await (body === undefined ? store.delete([kind, id]) : store.put(document));
    });
  }

  /**
   * Replaces the documents of a kind with what `edit` makes of them, in one transaction, and returns those. A document
   * that `isSound` refuses, such as a newer Clew's, is not shown to `edit`, and is never lost.
   */
  rewrite<Sound extends StoredDocument>(
    kind: string,
    isSound: (document: StoredDocument) => document is Sound,
    edit: (documents: Sound[]) => readonly Sound[],
  ): Promise<readonly Sound[]> {
    return this.change(async (transaction) => {
      const store = transaction.objectStore('documents');
      const stored = await store.getAll(ofKind(kind));
      const before = stored.filter(isSound);
      const after = edit(before);
      for (const { id } of before) if (!after.some((own) => own.id === id)) await store.delete([kind, id]);
      for (const document of after) {
        const old = stored.find(({ id }) => id === document.id);
        if (old && !isSound(old)) await putBeside(transaction, old);
        if (old !== document) await store.put(document);
      }
      return after;
    });
  }

  /** Adds documents that were stored once, skipping those that still are. Returns the new ones. */
  merge(documents: readonly StoredDocument[]): Promise<(StoredDocument & { isBeside: boolean })[]> {
    return this.change(async (transaction) => {
      const added = [];
      for (const document of documents) {
        const versions = await versionsOf(transaction, document);
        if (versions.some(({ body }) => isSame(body, document.body))) continue;
        const isBeside = versions.some(({ id }) => id === document.id);
        await (isBeside
          ? putBeside(transaction, document)
          : transaction.objectStore('documents').add(document));
        added.push({ ...document, isBeside });
      }
      return added;
    });
  }

  private channel(): BroadcastChannel {
    return new BroadcastChannel(`${this.database.name}-documents`);
  }

  private async change<T>(work: (transaction: Transaction<'readwrite'>) => Promise<T>): Promise<T> {
    const result = await this.database.transact('readwrite', work);
    const channel = this.channel();
    channel.postMessage(null);
    channel.close();
    return result;
  }
}
