import { pageError } from '../i18n/words/problems.js';
import { Database, type Summary } from './database.js';
import { soundFindings } from './findings.js';
import { isNameFor } from './names.js';
import { getText, hasText, idsWithText, putText } from './texts.js';

import {
  claimName,
  displace,
  drop,
  dropIfUntouched,
  findTwin,
  isSound,
  newSummary,
  overflow,
  put,
  putUnlessStored,
  RECENT_COUNT,
  recentMazes,
  withFreeName,
  type WriteTransaction,
  type MazeRecord,
} from './records.js';

export interface LibraryContents {
  summaries: Summary[];
  /** The ids of records whose summary is missing or makes no sense. Their text may still be sound. */
  damaged: string[];
}

export interface Space {
  used: number;
  quota: number;
  persistent: boolean;
}

/** The stored mazes. Each change is one transaction, and other tabs hear of it. */
export class MazeStorage {
  readonly database: Database;
  private readonly announcer: BroadcastChannel | undefined;
  private hasAskedForPersistence = false;

  /**
   * @param name Without one, nothing is stored, read or announced.
   * @param manager Only secure origins have one.
   */
  constructor(
    name: string | undefined,
    private readonly manager?: StorageManager,
  ) {
    this.database = new Database(name);
    this.announcer = name ? new BroadcastChannel(`${name}-library`) : undefined;
  }

  /**
   * Calls back after each change, made in this tab or another, until the function returned is called. It is given
   * the ids of the mazes that were evicted from Recent, which no user asked to delete.
   */
  onChange(listener: (displaced: readonly string[]) => void): () => void {
    const channel = this.announcer && new BroadcastChannel(this.announcer.name);
    channel?.addEventListener('message', ({ data }: MessageEvent<string[] | null>) => listener(data ?? []));
    return () => channel?.close();
  }

  list(): Promise<LibraryContents> {
    return this.database.transact('readonly', async (transaction) => {
      const [records, textIds] = await Promise.all([
        transaction.objectStore('summaries').getAll(),
        idsWithText(transaction),
      ]);
      const summaries = records.filter(isSound);
      const damaged = new Set([...records.map(({ id }) => id), ...textIds]);
      for (const { id } of summaries) damaged.delete(id);
      return { summaries, damaged: [...damaged] };
    });
  }

  /** Whatever is stored under an id. A part is undefined if it is gone or damaged. */
  load(id: string): Promise<Partial<MazeRecord>> {
    return this.database.transact('readonly', async (transaction) => {
      const summary = await transaction.objectStore('summaries').get(id);
      const findings = soundFindings(await transaction.objectStore('findings').get(id));
      return {
        summary: isSound(summary) ? summary : undefined,
        text: await getText(transaction, id),
        findings,
      };
    });
  }

  summaryOf(id: string): Promise<Summary | undefined> {
    return this.database.transact('readonly', async (transaction) => {
      const summary = await transaction.objectStore('summaries').get(id);
      return isSound(summary) ? summary : undefined;
    });
  }

  /**
   * Stores a maze, or finds that it is stored already, and returns its summary.
   * @param replacing An earlier version to drop, unless something has touched it since.
   */
  save(entry: MazeRecord, replacing?: Summary): Promise<Summary> {
    if (entry.summary.kept) this.askForPersistence();
    return this.change(async (transaction) => {
      const saved = await putUnlessStored(transaction, entry, replacing);
      if (replacing && replacing.id !== saved.id) await dropIfUntouched(transaction, replacing);
      if (saved.kept) return saved;
      const recent = await recentMazes(transaction);
      for (const { id } of overflow([saved, ...recent.filter(({ id }) => id !== saved.id)]))
        await displace(transaction, id);
      return saved;
    });
  }

  /** Stores mazes to be kept in one transaction, since each commit waits for the disk. */
  saveAll(entries: readonly MazeRecord[]): Promise<void> {
    this.askForPersistence();
    return this.change(async (transaction) => {
      for (const entry of entries) await putUnlessStored(transaction, entry);
    });
  }

  /** Adds a maze beside whatever is stored, and displaces nothing. */
  add(entry: MazeRecord): Promise<Summary> {
    return this.change(async (transaction) => put(transaction, await withFreeName(transaction, entry)));
  }

  /**
   * Adds mazes that were stored once, skipping those that still are. Nothing is overwritten. All are added as kept,
   * so that none can be displaced meanwhile. Returns the new ones, each with the `kept` that it came with.
   */
  merge(entries: MazeRecord[]): Promise<Summary[]> {
    return this.change(async (transaction) => {
      const summaries = transaction.objectStore('summaries');
      const added: Summary[] = [];
      for (const entry of entries) {
        const { summary } = entry;
        const twin = await findTwin(
          transaction,
          entry,
          ({ id, created, name }) =>
            id === summary.id || (created === summary.created && isNameFor(name, summary.name)),
        );
        if (twin) {
          if (summary.kept && !twin.kept)
            await summaries.put({
              ...twin,
              kept: true,
              name: twin.name || (await claimName(transaction, summary.name)),
            });
          continue;
        }
        const taken = (await summaries.count(summary.id)) > 0 || (await hasText(transaction, summary.id));
        const id = taken ? newSummary(summary, '', false).id : summary.id;
        await put(
          transaction,
          await withFreeName(transaction, { ...entry, summary: { ...summary, id, kept: true } }),
        );
        added.push({ ...summary, id });
      }
      return added;
    });
  }

  /** Keeps a maze, under a new name if one is given. A name that another tab changed meanwhile is not overwritten. */
  keep(seen: Summary, name?: string, updated = Date.now()): Promise<Summary> {
    this.askForPersistence();
    return this.change(async (transaction) => {
      const summaries = transaction.objectStore('summaries');
      const stored = await summaries.get(seen.id);
      if (!stored) throw pageError('maze-gone', undefined);
      if (name !== undefined && stored.name !== seen.name)
        throw pageError('renamed-elsewhere', { name: stored.name });
      const isRenamed = name !== undefined && name !== stored.name;
      const kept = {
        ...stored,
        ...(isRenamed && { name: await claimName(transaction, name) }),
        kept: true,
        updated,
      };
      await summaries.put(kept);
      return kept;
    });
  }

  /** Makes kept mazes recent ones, if all of them fit with room for the next. Returns whether they did. */
  releaseIfRoom(ids: readonly string[]): Promise<boolean> {
    return this.change(async (transaction) => {
      const summaries = transaction.objectStore('summaries');
      const records = (await Promise.all(ids.map((id) => summaries.get(id)))).filter(isSound);
      if (overflow([...(await recentMazes(transaction)), ...records], RECENT_COUNT - 1).length > 0)
        return false;
      for (const record of records) await summaries.put({ ...record, kept: false });
      return true;
    });
  }

  /** Deletes a record, sound or not, and returns the function that puts it back. */
  delete(id: string): Promise<() => Promise<void>> {
    return this.change(async (transaction) => {
      const summary = await transaction.objectStore('summaries').get(id);
      const text = await getText(transaction, id);
      const findings = await transaction.objectStore('findings').get(id);
      await drop(transaction, id);
      return () =>
        this.change(async (undoing) => {
          // A restore may have brought it back already, and it may have been renamed since.
          if (await hasText(undoing, id)) return;
          const name = isSound(summary) && (await claimName(undoing, summary.name));
          if (summary) await undoing.objectStore('summaries').put(name ? { ...summary, name } : summary);
          if (text !== undefined) await putText(undoing, id, text);
          if (findings) await undoing.objectStore('findings').put(findings, id);
        });
    });
  }

  /** Drops an untouched draft in favour of its original. Returns false, and drops nothing, if the original is gone. */
  dropDraft(draft: Summary, originalId: string): Promise<boolean> {
    return this.change(async (transaction) => {
      const hasOriginal = await hasText(transaction, originalId);
      if (hasOriginal && draft.id !== originalId) await dropIfUntouched(transaction, draft);
      return hasOriginal;
    });
  }

  /** Asks, once a visit, that the browser not clear the library when the disk runs low. */
  askForPersistence(): void {
    // A refusal shows in the library, as storage that is not persistent.
    if (!this.hasAskedForPersistence) this.manager?.persist().catch(() => false);
    this.hasAskedForPersistence = true;
  }

  async measureSpace(): Promise<Space | undefined> {
    const { manager } = this;
    if (!manager) return undefined;
    const [{ usage = 0, quota = 0 }, persistent] = await Promise.all([
      manager.estimate(),
      manager.persisted(),
    ]);
    return { used: usage, quota, persistent };
  }

  private async change<T>(work: (transaction: WriteTransaction) => Promise<T>): Promise<T> {
    const displaced: string[] = [];
    const result = await this.database.transact('readwrite', (transaction) =>
      work(Object.assign(transaction, { displaced })),
    );
    this.announcer?.postMessage(displaced);
    return result;
  }
}
