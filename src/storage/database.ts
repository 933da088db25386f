import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import type { Description } from '../../worker/description.js';
import type { MazeLayout } from '../../worker/generators/layouts.about.js';
import { MazeError } from '../../worker/maze/errors.js';
import type { GeneratorId } from '../../worker/maze/ids.js';
import { pageError } from '../i18n/words/problems.js';
import type { StoredDocument } from './documents.js';
import type { Findings } from './findings.js';

/** How a maze was generated, in the terms of the Lab's form. A recipe does not say all of it. */
export interface Making {
  generator?: GeneratorId;
  loops: number;
  layout: MazeLayout;
  density?: number;
  terrain: boolean;
}

/** A maze's line in the list. Its text never changes, so tabs can only disagree about what is here. */
export interface Summary extends Description {
  id: string;
  /** Empty for a maze without a name. It wins over the name in the text. */
  name: string;
  /** Kept mazes stay until the user deletes them. The others are the recent ones. */
  kept: boolean;
  /** Set where the recipe is known to make the walls. Finding that out again can take a minute. */
  recipeHolds?: true;
  making?: Making;
  created: number;
  updated: number;
}

export const isTime = (value: unknown): value is number =>
  typeof value === 'number' && !Number.isNaN(new Date(value).getTime());

interface Schema extends DBSchema {
  summaries: { key: string; value: Summary; indexes: { digest: number } };
  /** `clew` text in parts, by the summary's id. Strings, because WebKit fails to store a Blob. */
  texts: { key: [id: string, part: number]; value: string };
  /** Only for a maze that came from a file. */
  findings: { key: string; value: Findings };
  documents: { key: [kind: string, id: string]; value: StoredDocument };
}

const VERSION = 2;
const STORES = ['summaries', 'texts', 'findings', 'documents'] as const;

export type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Schema, typeof STORES, Mode>;

/** The connection, which opens when it is first needed and again whenever it is lost. */
export class Database {
  private opening: Promise<IDBPDatabase<Schema>> | undefined;

  /** @param name Without one there is no database, and every transaction is refused. */
  constructor(readonly name: string | undefined) {}

  /** Runs a transaction over all the stores, and resolves only once it has committed. Rejects with a MazeError. */
  async transact<Mode extends 'readonly' | 'readwrite', T>(
    mode: Mode,
    work: (transaction: Transaction<Mode>) => Promise<T>,
  ): Promise<T> {
    const database = await (this.opening ??= this.open()).catch((error: unknown) => {
      this.opening = undefined;
      throw explain(error);
    });
    let transaction: Transaction<Mode> | undefined;
    try {
      transaction = database.transaction(STORES, mode, { durability: 'strict' });
      // Over quota, every request succeeds and only the commit fails.
      return (await Promise.all([work(transaction), transaction.done]))[0];
    } catch (error) {
      throw explain(transaction?.error ?? error);
    }
  }

  private async open(): Promise<IDBPDatabase<Schema>> {
    if (!this.name) throw pageError('storage-unavailable', undefined);
    return openDB<Schema>(this.name, VERSION, {
      upgrade(database, from) {
        if (from < 1) {
          database.createObjectStore('summaries', { keyPath: 'id' }).createIndex('digest', 'digest');
          database.createObjectStore('texts');
          database.createObjectStore('findings');
        }
        if (from < 2) database.createObjectStore('documents', { keyPath: ['kind', 'id'] });
      },
      // An open connection would block a newer Clew's upgrade in another tab.
      blocking: (_current, _wanted, event) => {
        (event.target as IDBDatabase).close();
        this.opening = undefined;
      },
      terminated: () => (this.opening = undefined),
    });
  }
}

function explain(error: unknown): MazeError {
  if (error instanceof MazeError) return error;
  const name = error instanceof DOMException ? error.name : '';
  if (name === 'QuotaExceededError') return pageError('storage-full', undefined);
  return pageError(name === 'VersionError' ? 'storage-newer' : 'storage-unavailable', undefined);
}
